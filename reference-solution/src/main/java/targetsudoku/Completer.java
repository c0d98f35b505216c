package targetsudoku;

import java.util.Arrays;
import java.util.Optional;

/**
 * Fills a board in any way, or proves that it cannot be done.
 *
 * <p>On a sparse board the contradiction may hide in one corner, while plain search tries endless
 * ways to fill the rest. So this search starts over now and then, and goes first to the cells where
 * guesses have failed.
 */
final class Completer {
  private static final int FIRST_BUDGET = 100;

  private final int[] failures = new int[Board.CELLS];
  private long guessesLeft;
  private long guesses;

  Completer() {
    Arrays.fill(failures, 1);
  }

  /** How many guesses it has made so far, on all boards. */
  long guesses() {
    return guesses;
  }

  Optional<Board> complete(Board original) {
    Board board = new Board(original);
    Shares shares = null;
    for (long budget = FIRST_BUDGET; ; budget += budget / 2) {
      guessesLeft = budget;
      Optional<Board> found = search(board);
      if (found.isPresent() || guessesLeft >= 0) {
        return found;
      }
      // Counting arguments, such as four digits for three cells, defeat search but not shares.
      shares = shares == null ? new Shares(new int[Board.CELLS]) : shares;
      shares.balance(board, 30);
      if (!shares.prune(board, 0)) {
        return Optional.empty();
      }
    }
  }

  private Optional<Board> search(Board board) {
    int cell = mostTroublesome(board);
    if (cell == Board.NO_CELL) {
      return Optional.of(board);
    }
    for (int left = board.candidates(cell); left != 0 && --guessesLeft >= 0; ) {
      int digit = Integer.highestOneBit(left);
      left ^= digit;
      guesses++;
      Board guess = new Board(board);
      if (guess.restrict(cell, digit)) {
        Optional<Board> found = search(guess);
        if (found.isPresent()) {
          return found;
        }
      } else {
        failures[cell]++;
      }
    }
    return Optional.empty();
  }

  /** The unsettled cell with the fewest candidates for each of its failures. */
  private int mostTroublesome(Board board) {
    int chosen = Board.NO_CELL;
    long chosenCount = 10;
    long chosenFailures = 1;
    for (int cell = 0; cell < Board.CELLS; cell++) {
      int count = board.countCandidates(cell);
      if (count > 1 && count * chosenFailures < chosenCount * failures[cell]) {
        chosen = cell;
        chosenCount = count;
        chosenFailures = failures[cell];
      }
    }
    return chosen;
  }
}
