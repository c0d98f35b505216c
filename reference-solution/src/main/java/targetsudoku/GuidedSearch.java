package targetsudoku;

import java.util.Arrays;

/**
 * Branch and bound with the bound of {@link Shares}, which costs far more for each guess and needs
 * far fewer.
 *
 * <p>One unlucky early guess can trap a search for seconds. So it starts over with a growing
 * budget, better balanced shares, and a memory of the cells where guesses failed.
 */
final class GuidedSearch {
  private static final int FIRST_BUDGET = 60;
  private static final int FIRST_SHARPENINGS = 4;

  private static final int ROUNDS_PER_SHARPENING = 20;
  private static final int ROUNDS_PER_START = 40;
  private static final int FIRST_ROUNDS_PER_GUESS = 6;
  private static final int MORE_ROUNDS_PER_GUESS = 8;
  private static final int NO_CHOICE = -1;

  private final Best best;
  private final int[] failures = new int[Board.CELLS];
  private long stepsLeft;
  private int roundsPerGuess = FIRST_ROUNDS_PER_GUESS;

  GuidedSearch(Best best) {
    this.best = best;
    Arrays.fill(failures, 1);
  }

  /** Returns once the best grid is proved to be the best. */
  void run(Board board) {
    Shares shares = new Shares(Score.WEIGHTS);
    for (int step = 0; step < FIRST_SHARPENINGS; step++) {
      shares.balance(board, ROUNDS_PER_SHARPENING);
      shares.sharpen();
    }
    for (long budget = FIRST_BUDGET; ; budget += budget / 2) {
      shares.balance(board, ROUNDS_PER_START);
      stepsLeft = budget;
      search(new Board(board), new Shares(shares));
      if (stepsLeft >= 0) {
        return;
      }
      roundsPerGuess = Math.min(roundsPerGuess + MORE_ROUNDS_PER_GUESS, ROUNDS_PER_START);
      if (budget == FIRST_BUDGET) {
        shares.sharpen();
      }
    }
  }

  /** Tries one digit in one deciding cell, then goes on without that digit. */
  private void search(Board board, Shares shares) {
    while (best.mayBeBeatenBy(board) && --stepsLeft >= 0) {
      shares.balance(board, roundsPerGuess);
      if (!shares.prune(board, best.score() + 1 - Score.CONSTANT)) {
        return;
      }
      int choice = mostTellingChoice(board, shares);
      if (choice == NO_CHOICE) {
        best.offer(board);
        return;
      }
      int cell = choice / 9;
      int digit = Board.maskOf(choice % 9 + 1);
      long stepsBefore = stepsLeft;
      Board guess = new Board(board);
      if (guess.restrict(cell, digit)) {
        search(guess, new Shares(shares));
      }
      if (stepsBefore - stepsLeft <= 1) {
        failures[cell]++;
      }
      if (!board.restrict(cell, ~digit)) {
        return;
      }
    }
  }

  /** A share near one half splits the search evenly; one near 0 or 1 teaches little. */
  private int mostTellingChoice(Board board, Shares shares) {
    int chosen = NO_CHOICE;
    double highest = -1;
    for (int cell : Score.DECIDING_CELLS) {
      for (int digit = 1; digit <= 9 && board.countCandidates(cell) > 1; digit++) {
        double share = shares.of(cell, digit);
        double worth = share * (1.1 - share) * failures[cell];
        if ((board.candidates(cell) & Board.maskOf(digit)) != 0 && worth > highest) {
          chosen = cell * 9 + digit - 1;
          highest = worth;
        }
      }
    }
    return chosen;
  }
}
