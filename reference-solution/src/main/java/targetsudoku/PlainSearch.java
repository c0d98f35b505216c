package targetsudoku;

/** Branch and bound with {@link Score#upperBound}. It settles most contest grids, or gives up. */
final class PlainSearch {
  private static final int MAX_GUESSES = 1000;

  private final Best best;
  private final Completer completer;
  private int guesses;

  PlainSearch(Best best, Completer completer) {
    this.best = best;
    this.completer = completer;
  }

  /** Returns whether the best grid is now proved to be the best. */
  boolean run(Board board) {
    search(new Board(board));
    return isWithinBudget();
  }

  /** Tries the highest digit of one deciding cell, then goes on without that digit. */
  private void search(Board board) {
    while (best.mayBeBeatenBy(board) && isWithinBudget()) {
      int cell = cellWithMostToLose(board);
      if (cell == Board.NO_CELL) {
        best.offer(board);
        return;
      }
      guesses++;
      int digit = Board.maskOf(board.highestCandidate(cell));
      Board guess = new Board(board);
      if (guess.restrict(cell, digit)) {
        search(guess);
      }
      if (!board.restrict(cell, ~digit)) {
        return;
      }
    }
  }

  private boolean isWithinBudget() {
    return guesses + completer.guesses() <= MAX_GUESSES;
  }

  /** Going on without this cell's highest digit lowers the bound the most. */
  private static int cellWithMostToLose(Board board) {
    int chosen = Board.NO_CELL;
    int most = 0;
    for (int cell : Score.DECIDING_CELLS) {
      int highest = board.highestCandidate(cell);
      int others = board.candidates(cell) ^ Board.maskOf(highest);
      int loss = others == 0 ? 0 : Score.WEIGHTS[cell] * (highest - Board.highestOf(others));
      if (loss > most) {
        chosen = cell;
        most = loss;
      }
    }
    return chosen;
  }
}
