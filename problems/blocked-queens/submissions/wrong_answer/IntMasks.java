import java.util.Scanner;

/** Masks, but with 32 bits to a mask. */
public class IntMasks {
  static int n;
  static int[] free;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    free = new int[n];
    for (int row = 0; row < n; row++) {
      String cells = in.next();
      for (int column = 0; column < n; column++) {
        if (cells.charAt(column) == '.') {
          // Mistake: an int shifts modulo 32, so column 32 lands on column 0.
          free[row] |= 1 << column;
        }
      }
    }
    System.out.println(count(0, 0, 0, 0));
  }

  /** The three masks are the cells of this row that the queens above attack, by direction. */
  static int count(int row, int columns, int leftward, int rightward) {
    if (row == n) {
      return 1;
    }
    int ways = 0;
    int choices = free[row] & ~(columns | leftward | rightward);
    while (choices != 0) {
      int queen = choices & -choices; // Isolates the lowest set bit.
      choices -= queen;
      ways += count(row + 1, columns | queen, (leftward | queen) >>> 1, (rightward | queen) << 1);
    }
    return ways;
  }
}
