package targetsudoku;

import java.util.Optional;

/** The best complete grid found so far. */
final class Best {
  private final Completer completer;
  private Board grid;
  private int score;

  Best(Completer completer, Board first) {
    this.completer = completer;
    grid = first;
    score = Score.upperBound(first);
  }

  Board grid() {
    return grid;
  }

  int score() {
    return score;
  }

  boolean mayBeBeatenBy(Board board) {
    return Score.upperBound(board) > score;
  }

  /** Takes a board whose deciding cells are settled, if it is better and can be filled. */
  void offer(Board board) {
    Optional<Board> filled = mayBeBeatenBy(board) ? completer.complete(board) : Optional.empty();
    if (filled.isPresent()) {
      grid = filled.get();
      score = Score.upperBound(grid);
    }
  }
}
