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

  /** The cells of the nine rows, the nine columns and the nine boxes. */
  static final int[][] UNITS = new int[27][9];

  private static final int ALL_DIGITS = 0x1FF;

  /** The row, the column and the box of each cell, as a mask over {@link #UNITS}. */
  private static final int[] UNITS_OF = new int[CELLS];

  /** The 20 other cells that share a unit with each cell. */
  private static final int[][] PEERS = new int[CELLS][20];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      int row = cell / 9;
      int column = cell % 9;
      int box = row / 3 * 3 + column / 3;
      UNITS[row][column] = cell;
      UNITS[9 + column][row] = cell;
      UNITS[18 + box][row % 3 * 3 + column % 3] = cell;
      UNITS_OF[cell] = (1 << row) | (1 << (9 + column)) | (1 << (18 + box));
    }
    for (int cell = 0; cell < CELLS; cell++) {
      for (int other = 0, count = 0; other < CELLS; other++) {
        if (other != cell && (UNITS_OF[cell] & UNITS_OF[other]) != 0) {
          PEERS[cell][count++] = other;
        }
      }
    }
  }

  private final int[] candidates;

  /** The units that have changed since they were last searched for hidden singles. */
  private int changedUnits;

  /** An empty board. */
  Board() {
    candidates = new int[CELLS];
    Arrays.fill(candidates, ALL_DIGITS);
  }

  /** A copy to try a guess on. */
  Board(Board original) {
    candidates = original.candidates.clone();
  }

  static int maskOf(int digit) {
    return 1 << (digit - 1);
  }

  /** Writes all the givens, 0 being an empty cell. Returns false on a contradiction. */
  boolean write(int[] givens) {
    for (int cell = 0; cell < CELLS; cell++) {
      if (givens[cell] != 0 && !keepOnly(cell, maskOf(givens[cell]))) {
        return false;
      }
    }
    return settleHiddenSingles();
  }

  int candidates(int cell) {
    return candidates[cell];
  }

  int countCandidates(int cell) {
    return Integer.bitCount(candidates[cell]);
  }

  int highestCandidate(int cell) {
    return highestOf(candidates[cell]);
  }

  static int highestOf(int digits) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(digits);
  }

  /**
   * Keeps only these digits in a cell, and deduces all that follows. Returns false on a
   * contradiction, after which the board must be discarded.
   */
  boolean restrict(int cell, int digits) {
    return keepOnly(cell, digits) && settleHiddenSingles();
  }

  /** Narrows a cell. If that settles it (a naked single), its digit leaves the cells it sees. */
  private boolean keepOnly(int cell, int digits) {
    int kept = candidates[cell] & digits;
    if (kept == candidates[cell]) {
      return true;
    }
    candidates[cell] = kept;
    changedUnits |= UNITS_OF[cell];
    if (!isAtMostOne(kept)) {
      return true;
    }
    // Finding the peers first, with no branch, spares the processor 20 guesses at a jump.
    int[] peers = PEERS[cell];
    int shift = Integer.numberOfTrailingZeros(kept);
    int holders = 0;
    for (int i = 0; i < 20; i++) {
      holders |= ((candidates[peers[i]] >> shift) & 1) << i;
    }
    for (; kept != 0 && holders != 0; holders &= holders - 1) {
      if (!keepOnly(peers[Integer.numberOfTrailingZeros(holders)], ~kept)) {
        return false;
      }
    }
    return kept != 0;
  }

  /** Settles each digit that has only one place in a unit, until there is no such digit left. */
  private boolean settleHiddenSingles() {
    while (changedUnits != 0) {
      int[] unit = UNITS[Integer.numberOfTrailingZeros(changedUnits)];
      changedUnits &= changedUnits - 1;
      int somewhere = 0;
      int twice = 0;
      int settled = 0;
      for (int i = 0; i < 9; i++) {
        int digits = candidates[unit[i]];
        twice |= somewhere & digits;
        somewhere |= digits;
        settled |= isAtMostOne(digits) ? digits : 0;
      }
      if (somewhere != ALL_DIGITS) {
        return false;
      }
      int hidden = ALL_DIGITS & ~twice & ~settled;
      for (int i = 0; i < 9 && hidden != 0; i++) {
        int onlyHere = candidates[unit[i]] & hidden;
        if (onlyHere != 0 && !(isAtMostOne(onlyHere) && keepOnly(unit[i], onlyHere))) {
          return false;
        }
      }
    }
    return true;
  }

  private static boolean isAtMostOne(int digits) {
    return (digits & (digits - 1)) == 0;
  }
}
