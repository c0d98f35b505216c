// Visits every placement.
#include "rooks.h"

static long long place(int count, const int rows[], int used) {
  if (count == 0) return 1;
  long long ways = 0;
  for (int left = rows[0] & ~used; left; left &= left - 1) {
    ways += place(count - 1, rows + 1, used | (left & -left));
  }
  return ways;
}

long long count_rooks(int n, const int rows[]) { return place(n, rows, 0); }
