import java.util.Arrays;
import java.util.Comparator;
import java.util.Scanner;

/**
 * Fills the grid row by row, fullest row first, and scores every completion.
 *
 * <p>A full row leaves few choices, and each choice narrows the rows after it, so the search tree
 * stays thin near its root. Sets of digits are 9-bit masks: bit d - 1 stands for digit d.
 */
public class RowOrder {
  static final int ALL = (1 << 9) - 1;

  static int[][] grid = new int[9][9];

  // The digits already used in each row, column and box.
  static int[] rowUsed = new int[9];
  static int[] columnUsed = new int[9];
  static int[] boxUsed = new int[9];

  // Bit c of emptyColumns[r] is set while the cell in row r and column c is empty.
  static int[] emptyColumns = new int[9];

  static Integer[] rowOrder = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  static int best = -1;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Arrays.fill(emptyColumns, ALL);
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = in.nextInt();
        if (digit == 0) {
          continue;
        }
        int bit = 1 << (digit - 1);
        if ((candidates(row, column) & bit) == 0) {
          System.out.println(-1); // Two givens clash.
          return;
        }
        grid[row][column] = digit;
        toggle(row, column, bit);
      }
    }
    Arrays.sort(rowOrder, Comparator.comparingInt(row -> Integer.bitCount(emptyColumns[row])));
    search(0);
    System.out.println(best);
  }

  /** Tries every way to finish the grid, whose first rowsDone rows in rowOrder are full. */
  static void search(int rowsDone) {
    if (rowsDone == 9) {
      best = Math.max(best, score());
      return;
    }
    int row = rowOrder[rowsDone];
    if (emptyColumns[row] == 0) {
      search(rowsDone + 1);
      return;
    }
    int column = Integer.numberOfTrailingZeros(emptyColumns[row]);
    int untried = candidates(row, column);
    while (untried != 0) {
      int bit = untried & -untried; // Isolates the lowest set bit.
      untried -= bit;
      grid[row][column] = Integer.numberOfTrailingZeros(bit) + 1;
      toggle(row, column, bit);
      search(rowsDone);
      toggle(row, column, bit);
    }
  }

  static int candidates(int row, int column) {
    return ALL & ~(rowUsed[row] | columnUsed[column] | boxUsed[box(row, column)]);
  }

  /** Marks a digit as used in a cell. Calling it again takes the digit back. */
  static void toggle(int row, int column, int bit) {
    rowUsed[row] ^= bit;
    columnUsed[column] ^= bit;
    boxUsed[box(row, column)] ^= bit;
    emptyColumns[row] ^= 1 << column;
  }

  static int score() {
    int total = 0;
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        total += grid[row][column] * weight(row, column);
      }
    }
    return total;
  }

  static int box(int row, int column) {
    return row / 3 * 3 + column / 3;
  }

  /** 10 at the centre, and one less for each ring further out. */
  static int weight(int row, int column) {
    return 10 - Math.max(Math.abs(row - 4), Math.abs(column - 4));
  }
}
