#include <stdio.h>
#include <stdlib.h>

static int ascending(const void *a, const void *b) { return *(const int *) a - *(const int *) b; }

int main(void) {
  static int values[1000000];
  int n;
  long long sum = 0;
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n && scanf("%d", &values[i]) == 1; i++) sum += values[i];
  qsort(values, n, sizeof *values, ascending);
  printf("%lld %d\n", sum, values[n - 1]);
  for (int i = 0; i < n; i++) if (i == 0 || values[i] != values[i - 1]) printf("%d ", values[i]);
}
