import java.util.Scanner;

/** Masks, but it searches half of the first row and doubles the count. */
public class Mirrored {
  static int n;
  static long[] free;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    free = new long[n];
    for (int row = 0; row < n; row++) {
      String cells = in.next();
      for (int column = 0; column < n; column++) {
        if (cells.charAt(column) == '.') {
          free[row] |= 1L << column;
        }
      }
    }
    // Mistake: the mirror image of a placement may stand on blocked cells.
    long firstRow = free[0];
    free[0] = firstRow & ((1L << n / 2) - 1);
    long leftHalf = count(0, 0, 0, 0);
    free[0] = n % 2 == 1 ? firstRow & 1L << n / 2 : 0;
    System.out.println(2 * leftHalf + count(0, 0, 0, 0));
  }

  /** The three masks are the cells of this row that the queens above attack, by direction. */
  static long count(int row, long columns, long leftward, long rightward) {
    if (row == n) {
      return 1;
    }
    long ways = 0;
    long choices = free[row] & ~(columns | leftward | rightward);
    while (choices != 0) {
      long queen = choices & -choices; // Isolates the lowest set bit.
      choices -= queen;
      ways += count(row + 1, columns | queen, (leftward | queen) >>> 1, (rightward | queen) << 1);
    }
    return ways;
  }
}
