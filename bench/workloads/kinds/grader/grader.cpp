#include <cstdio>

#include "distinct.h"

int main() {
  static int values[1000000];
  int n;
  long long sum = 0;
  if (std::scanf("%d", &n) != 1) return 1;
  for (int i = 0; i < n && std::scanf("%d", &values[i]) == 1; i++) sum += values[i];
  n = distinct(n, values);
  std::printf("%lld %d\n", sum, values[n - 1]);
  for (int i = 0; i < n; i++) std::printf("%d ", values[i]);
}
