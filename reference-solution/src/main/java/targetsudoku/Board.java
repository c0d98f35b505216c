package targetsudoku;

import java.util.Arrays;

/**
 * The digits that each cell may still hold, and the deductions that narrow them.
 *
 * <p>Cells are numbered 0 to 80, row by row. A set of digits is a mask in which bit d - 1 stands
 * for digit d. A cell is settled once it has one candidate left.
 */
final class Board {
  static final int CELLS = 81;
  static final int NO_CELL = -1;

  private static final int ALL_DIGITS = 0x1FF;

  /** The cells of the nine rows, the nine columns and the nine boxes. */
  private static final int[][] UNITS = new int[27][9];

  /** The row, the column and the box of each cell. */
  private static final int[][][] UNITS_OF = new int[CELLS][][];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      int row = cell / 9;
      int column = cell % 9;
      int box = row / 3 * 3 + column / 3;
      UNITS[row][column] = cell;
      UNITS[9 + column][row] = cell;
      UNITS[18 + box][row % 3 * 3 + column % 3] = cell;
      UNITS_OF[cell] = new int[][] {UNITS[row], UNITS[9 + column], UNITS[18 + box]};
    }
  }

  private final int[] candidates;

  /** An empty board. */
  Board() {
    candidates = new int[CELLS];
    Arrays.fill(candidates, ALL_DIGITS);
  }

  /** A copy to try a guess on. */
  Board(Board original) {
    candidates = original.candidates.clone();
  }

  boolean allows(int cell, int digit) {
    return (candidates[cell] & maskOf(digit)) != 0;
  }

  int highestCandidate(int cell) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(candidates[cell]);
  }

  /** The unsettled cell with the fewest candidates among {@code cells}, or {@link #NO_CELL}. */
  int mostConstrained(int[] cells) {
    int chosen = NO_CELL;
    int fewest = Integer.MAX_VALUE;
    for (int cell : cells) {
      int count = Integer.bitCount(candidates[cell]);
      if (count > 1 && count < fewest) {
        chosen = cell;
        fewest = count;
      }
    }
    return chosen;
  }

  /**
   * Writes a digit and everything that it forces. Returns false on a contradiction, after which the
   * board must be discarded.
   */
  boolean place(int cell, int digit) {
    return keepOnly(cell, maskOf(digit)) && settleHiddenSingles();
  }

  /** Narrows a cell. If that settles it (a naked single), its digit leaves the cells it sees. */
  private boolean keepOnly(int cell, int digits) {
    int kept = candidates[cell] & digits;
    if (kept == candidates[cell]) {
      return true;
    }
    candidates[cell] = kept;
    if (Integer.bitCount(kept) != 1) {
      return kept != 0;
    }
    for (int[] unit : UNITS_OF[cell]) {
      for (int other : unit) {
        if (other != cell && (candidates[other] & kept) != 0 && !keepOnly(other, ~kept)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Settles each digit that has only one place in a unit, until there is no such digit left. */
  private boolean settleHiddenSingles() {
    boolean changed;
    do {
      changed = false;
      for (int[] unit : UNITS) {
        int somewhere = 0;
        int twice = 0;
        for (int cell : unit) {
          twice |= somewhere & candidates[cell];
          somewhere |= candidates[cell];
        }
        if (somewhere != ALL_DIGITS) {
          return false;
        }
        for (int cell : unit) {
          int onlyHere = candidates[cell] & ~twice;
          if (Integer.bitCount(onlyHere) > 1) {
            return false;
          }
          if (onlyHere != 0 && onlyHere != candidates[cell]) {
            if (!keepOnly(cell, onlyHere)) {
              return false;
            }
            changed = true;
          }
        }
      }
    } while (changed);
    return true;
  }

  private static int maskOf(int digit) {
    return 1 << (digit - 1);
  }
}
