import java.util.Scanner;

/** Places a queen in each row, and never on an attacked cell. Bit c stands for column c. */
public class Masks {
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
    System.out.println(count(0, 0, 0, 0));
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
