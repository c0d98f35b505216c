import java.util.Scanner;

/** Gives each row a free cell in a column of its own, and checks the diagonals last. */
public class Permutations {
  static int n;
  static String[] board;
  static int[] columnOf;
  static boolean[] used;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    board = new String[n];
    for (int row = 0; row < n; row++) {
      board[row] = in.next();
    }
    columnOf = new int[n];
    used = new boolean[n];
    System.out.println(count(0));
  }

  static long count(int row) {
    // Too slow: a clash between the first two rows is found again in (n - 2)! permutations.
    if (row == n) {
      return diagonalsAreSafe() ? 1 : 0;
    }
    long ways = 0;
    for (int column = 0; column < n; column++) {
      if (!used[column] && board[row].charAt(column) == '.') {
        used[column] = true;
        columnOf[row] = column;
        ways += count(row + 1);
        used[column] = false;
      }
    }
    return ways;
  }

  static boolean diagonalsAreSafe() {
    for (int row = 0; row < n; row++) {
      for (int above = 0; above < row; above++) {
        if (Math.abs(columnOf[row] - columnOf[above]) == row - above) {
          return false;
        }
      }
    }
    return true;
  }
}
