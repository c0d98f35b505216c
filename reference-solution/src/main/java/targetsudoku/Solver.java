package targetsudoku;

import java.util.Optional;

/**
 * Branch and bound on the 17 cells that decide the {@link Score}. For the other 64 it asks only
 * whether they can be filled at all. Grids are 81 digits, row by row, with 0 for an empty cell.
 */
final class Solver {
  static final int NO_COMPLETION = -1;

  private Solver() {}

  /** The highest score, or {@link #NO_COMPLETION}. */
  static int highestScore(int[] givens) {
    Optional<Board> winner = winningGrid(givens);
    return winner.isPresent() ? Score.upperBound(winner.get()) : NO_COMPLETION;
  }

  static Optional<Board> winningGrid(int[] givens) {
    Board board = new Board();
    if (!board.write(givens)) {
      return Optional.empty();
    }
    Completer completer = new Completer();
    Optional<Board> first = completer.complete(board);
    if (first.isEmpty()) {
      return first;
    }
    Best best = new Best(completer, first.get());
    if (!new PlainSearch(best, completer).run(board)) {
      new GuidedSearch(best).run(board);
    }
    return Optional.of(best.grid());
  }
}
