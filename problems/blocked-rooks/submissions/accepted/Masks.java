/** Counts the ways to fill the first rows with each set of columns. */
class rooks {
  static long count_rooks(int n, int[] rows) {
    long[] ways = new long[1 << n];
    ways[0] = 1;
    for (int used = 0; used < ways.length - 1; used++) {
      for (int free = rows[Integer.bitCount(used)] & ~used; free != 0; free &= free - 1) {
        ways[used | (free & -free)] += ways[used];
      }
    }
    return ways[ways.length - 1];
  }
}
