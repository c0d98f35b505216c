import java.util.Arrays;
import java.util.Scanner;

/**
 * Branch and bound with the editorial's bound from shares.
 *
 * <p>Choice 9 * cell + d - 1 puts digit d in a cell, and is bit d - 1 of that cell's candidates.
 * The gain is the score less 2745.
 */
public class Balanced {
  static final int ALL = (1 << 9) - 1;
  static final String WEIGHTS =
      "210000012" + "110000011" + "0".repeat(22) + "1" + "0".repeat(22) + "110000011" + "210000012";

  static int[][] units = new int[27][9];

  // Each rule is nine choices, of which a completion makes exactly one.
  static int[][] rules = new int[324][9];

  static int[] failures = new int[81];
  static int bestGain = 0;
  static long stepsLeft;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] board = new int[81];
    for (int cell = 0; cell < 81; cell++) {
      int digit = in.nextInt();
      board[cell] = digit == 0 ? ALL : 1 << (digit - 1);
      int row = cell / 9;
      int column = cell % 9;
      units[row][column] = cell;
      units[9 + column][row] = cell;
      units[18 + row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = cell;
    }
    solve(board);
    System.out.println(bestGain == 0 ? -1 : 2745 + bestGain);
  }

  static void solve(int[] board) {
    for (int rule = 0; rule < 324; rule++) {
      for (int i = 0; i < 9; i++) {
        rules[rule][i] = rule < 243 ? 9 * units[rule / 9][i] + rule % 9 : 9 * (rule - 243) + i;
      }
    }
    // Sharpness 0 ignores the score, and asks only whether the digits can fit.
    if (!deduce(board) || !new Shares(0).tighten(board, 30)) {
      return;
    }
    Shares shares = new Shares(1);
    for (long budget = 60; ; budget += budget / 2) {
      do {
        shares.sharpen();
        if (!shares.tighten(board, 30)) {
          return;
        }
      } while (shares.sharpness < 16);
      stepsLeft = budget;
      search(board.clone(), new Shares(shares));
      if (stepsLeft >= 0) {
        return; // Only a search that was not cut short is a proof.
      }
    }
  }

  /** Tries one choice, then goes on without it. */
  static void search(int[] board, Shares shares) {
    while (--stepsLeft >= 0 && shares.tighten(board, 6) && highestGain(board) > bestGain) {
      int choice = mostTellingChoice(board, shares);
      if (choice < 0) {
        bestGain = highestGain(board);
        return;
      }
      long stepsBefore = stepsLeft;
      int[] guess = board.clone();
      guess[choice / 9] = 1 << choice % 9;
      if (deduce(guess)) {
        search(guess, new Shares(shares));
      }
      failures[choice / 9] += stepsBefore - stepsLeft <= 1 ? 1 : 0;
      board[choice / 9] ^= 1 << choice % 9;
      if (!deduce(board)) {
        return;
      }
    }
  }

  /** Prefers the cells that score, then shares near one half. Gives -1 if the board is full. */
  static int mostTellingChoice(int[] board, Shares shares) {
    int chosen = -1;
    double highest = -1;
    for (int choice = 0; choice < 729; choice++) {
      int cell = choice / 9;
      if (Integer.bitCount(board[cell]) > 1 && isCandidate(board, choice)) {
        double share = shares.of[choice];
        double worth = share * (1.1 - share) * (1 + failures[cell]) + (weight(cell) > 0 ? 1e6 : 0);
        if (worth > highest) {
          chosen = choice;
          highest = worth;
        }
      }
    }
    return chosen;
  }

  static boolean isCandidate(int[] board, int choice) {
    return (board[choice / 9] >> choice % 9 & 1) != 0;
  }

  /** In every completion, sharpness * gain is at most offset + the sum of log(share). */
  static class Shares {
    double[] of = new double[729];
    double sharpness;
    double offset;

    Shares(double sharpness) {
      this.sharpness = sharpness;
      Arrays.setAll(of, choice -> Math.exp(sharpness * weight(choice / 9) * (choice % 9 + 1)));
    }

    Shares(Shares original) {
      of = original.of.clone();
      sharpness = original.sharpness;
      offset = original.offset;
    }

    /** A sharper bound is tighter, but takes more rounds to balance. */
    void sharpen() {
      if (sharpness < 64) {
        Arrays.setAll(of, choice -> of[choice] * of[choice]);
        sharpness *= 2;
        offset *= 2;
      }
    }

    /** Removes the candidates that cannot beat the best. Returns false if nothing can. */
    boolean tighten(int[] board, int rounds) {
      for (int choice = 0; choice < 729; choice++) {
        // Raising a share is safe; letting it underflow to 0 is not.
        of[choice] = isCandidate(board, choice) ? Math.max(of[choice], 1e-100) : 0;
      }
      for (int round = 0; round < rounds; round++) {
        for (int[] rule : rules) {
          scaleToOne(rule);
        }
      }
      double[] largest = new double[81];
      for (int choice = 0; choice < 729; choice++) {
        largest[choice / 9] = Math.max(largest[choice / 9], of[choice]);
      }
      double slack = offset - sharpness * (bestGain + 1) + 1e-6; // Allows for rounding.
      for (double share : largest) {
        slack += Math.log(share);
      }
      double leastRatio = Math.exp(-slack);
      for (int choice = 0; choice < 729; choice++) {
        if (of[choice] < largest[choice / 9] * leastRatio) {
          board[choice / 9] &= ~(1 << choice % 9);
        }
      }
      return deduce(board);
    }

    void scaleToOne(int[] rule) {
      double sum = 0;
      for (int choice : rule) {
        sum += of[choice];
      }
      double factor = 1 / sum;
      for (int choice : rule) {
        of[choice] *= factor;
      }
      offset += Math.log(sum);
    }
  }

  /** The gain if every cell took its highest candidate. */
  static int highestGain(int[] board) {
    int gain = 0;
    for (int cell = 0; cell < 81; cell++) {
      gain += weight(cell) * (32 - Integer.numberOfLeadingZeros(board[cell]));
    }
    return gain;
  }

  static int weight(int cell) {
    return WEIGHTS.charAt(cell) - '0';
  }

  /** Settles cells with one candidate and digits with one place. False on a contradiction. */
  static boolean deduce(int[] board) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int[] unit : units) {
        int settled = 0;
        int somewhere = 0;
        int twice = 0;
        for (int cell : unit) {
          if (Integer.bitCount(board[cell]) <= 1) {
            if ((board[cell] & ~settled) == 0) {
              return false;
            }
            settled |= board[cell];
          }
          twice |= somewhere & board[cell];
          somewhere |= board[cell];
        }
        if (somewhere != ALL) {
          return false;
        }
        for (int cell : unit) {
          if (Integer.bitCount(board[cell]) > 1) {
            int onlyHere = board[cell] & ~twice;
            int kept = onlyHere != 0 ? onlyHere : board[cell] & ~settled;
            changed |= kept != board[cell];
            board[cell] = kept;
          }
        }
      }
    }
    return true;
  }
}
