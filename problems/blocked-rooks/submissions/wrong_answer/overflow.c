// Keeps its counts in 32 bits.
#include "rooks.h"

static unsigned ways[1 << 16];

long long count_rooks(int n, const int rows[]) {
  int all = (1 << n) - 1;
  ways[0] = 1;
  for (int used = 0; used < all; used++) {
    for (int left = rows[__builtin_popcount(used)] & ~used; left; left &= left - 1) {
      ways[used | (left & -left)] += ways[used];
    }
  }
  return ways[all];
}
