// Inclusion and exclusion over the columns that may be used. The sum is right modulo 2^64.
#include "rooks.h"

long long count_rooks(int n, const int rows[]) {
  unsigned long long total = 0;
  for (int columns = 0; columns < 1 << n; columns++) {
    unsigned long long ways = 1;
    for (int row = 0; row < n; row++) ways *= __builtin_popcount(rows[row] & columns);
    total += (n - __builtin_popcount(columns)) % 2 ? -ways : ways;
  }
  return total;
}
