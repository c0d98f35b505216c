package targetsudoku;

/**
 * Branch and bound on the 17 cells that decide the {@link Score}. For the other 64 it asks only
 * whether they can be filled at all.
 */
final class Solver {
  static final int NO_COMPLETION = -1;

  private static final int[] ALL_CELLS = new int[Board.CELLS];

  static {
    for (int cell = 0; cell < Board.CELLS; cell++) {
      ALL_CELLS[cell] = cell;
    }
  }

  private Solver() {}

  /** The best score for 81 digits, 0 being an empty cell, or {@link #NO_COMPLETION}. */
  static int highestScore(int[] givens) {
    Board board = new Board();
    for (int cell = 0; cell < Board.CELLS; cell++) {
      if (givens[cell] != 0 && !board.place(cell, givens[cell])) {
        return NO_COMPLETION;
      }
    }
    return improve(board, NO_COMPLETION);
  }

  /** The board's best score, or {@code best} if it cannot beat that. */
  private static int improve(Board board, int best) {
    int bound = Score.upperBound(board);
    if (bound <= best) {
      return best;
    }
    int cell = board.mostConstrained(Score.DECIDING_CELLS);
    if (cell == Board.NO_CELL) {
      return canComplete(board) ? bound : best;
    }
    // High digits first: an early good score prunes more.
    for (int digit = 9; digit >= 1; digit--) {
      if (board.allows(cell, digit)) {
        Board guess = new Board(board);
        if (guess.place(cell, digit)) {
          best = improve(guess, best);
        }
      }
    }
    return best;
  }

  private static boolean canComplete(Board board) {
    int cell = board.mostConstrained(ALL_CELLS);
    if (cell == Board.NO_CELL) {
      return true;
    }
    for (int digit = 1; digit <= 9; digit++) {
      if (board.allows(cell, digit)) {
        Board guess = new Board(board);
        if (guess.place(cell, digit) && canComplete(guess)) {
          return true;
        }
      }
    }
    return false;
  }
}
