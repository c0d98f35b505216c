import java.util.Scanner;

/**
 * Branches on whatever has the fewest choices: the digits of a cell, or the places of a digit.
 *
 * <p>Cells are numbered 0 to 80, row by row. In a set of digits, bit d - 1 stands for digit d.
 */
public class FewestChoices {
  static final int ALL = (1 << 9) - 1;

  static int[] grid = new int[81];

  // The digits already used in each row, column and box.
  static int[] rowUsed = new int[9];
  static int[] columnUsed = new int[9];
  static int[] boxUsed = new int[9];

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cell = 0; cell < 81; cell++) {
      int digit = in.nextInt();
      if (digit == 0) {
        continue;
      }
      if (!fits(cell, digit)) {
        System.out.println(-1); // Two givens clash.
        return;
      }
      toggle(cell, digit);
    }
    if (!search()) {
      System.out.println(-1);
      return;
    }
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < 81; cell++) {
      text.append(grid[cell]).append(cell % 9 == 8 ? '\n' : ' ');
    }
    System.out.print(text);
  }

  /** Fills the empty cells, or leaves them empty and returns false. */
  static boolean search() {
    int cell = tightestCell();
    if (cell < 0) {
      return true;
    }
    int fewest = Integer.bitCount(candidates(cell));
    int tightestUnit = -1;
    int tightestDigit = 0;
    for (int unit = 0; unit < 27 && fewest > 1; unit++) {
      int[] used = unit < 9 ? rowUsed : unit < 18 ? columnUsed : boxUsed;
      for (int missing = ALL & ~used[unit % 9]; missing != 0; missing &= missing - 1) {
        int digit = Integer.numberOfTrailingZeros(missing) + 1;
        int places = 0;
        for (int i = 0; i < 9; i++) {
          places += fits(cellOf(unit, i), digit) ? 1 : 0;
        }
        if (places < fewest) {
          fewest = places;
          tightestUnit = unit;
          tightestDigit = digit;
        }
      }
    }
    for (int i = 0; i < 9; i++) {
      if (tightestUnit < 0 ? attempt(cell, i + 1) : attempt(cellOf(tightestUnit, i), tightestDigit)) {
        return true;
      }
    }
    return false;
  }

  /** Writes a digit, and keeps it only if the rest can then be filled. */
  static boolean attempt(int cell, int digit) {
    if (!fits(cell, digit)) {
      return false;
    }
    toggle(cell, digit);
    if (search()) {
      return true;
    }
    toggle(cell, digit);
    return false;
  }

  /** The empty cell with the fewest candidates, or -1 if the grid is full. */
  static int tightestCell() {
    int tightest = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81; cell++) {
      if (grid[cell] == 0 && Integer.bitCount(candidates(cell)) < fewest) {
        tightest = cell;
        fewest = Integer.bitCount(candidates(cell));
      }
    }
    return tightest;
  }

  /** Units 0 to 8 are the rows, 9 to 17 the columns and 18 to 26 the boxes. */
  static int cellOf(int unit, int i) {
    int k = unit % 9;
    return unit < 9 ? 9 * k + i : unit < 18 ? 9 * i + k : k / 3 * 27 + k % 3 * 3 + i / 3 * 9 + i % 3;
  }

  static boolean fits(int cell, int digit) {
    return grid[cell] == 0 && (candidates(cell) & 1 << (digit - 1)) != 0;
  }

  static int candidates(int cell) {
    return ALL & ~(rowUsed[cell / 9] | columnUsed[cell % 9] | boxUsed[box(cell)]);
  }

  /** Writes a digit in an empty cell. Calling it again takes the digit back. */
  static void toggle(int cell, int digit) {
    int bit = 1 << (digit - 1);
    grid[cell] ^= digit;
    rowUsed[cell / 9] ^= bit;
    columnUsed[cell % 9] ^= bit;
    boxUsed[box(cell)] ^= bit;
  }

  static int box(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
  }
}
