#include <stdio.h>

#include "rooks.h"

int main(void) {
  int n, rows[16];
  if (scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n; i++) {
    if (scanf("%d", &rows[i]) != 1) return 1;
  }
  printf("%lld\n", count_rooks(n, rows));
  return 0;
}
