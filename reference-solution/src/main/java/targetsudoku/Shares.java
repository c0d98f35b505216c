package targetsudoku;

/**
 * A blurred solution, in which a cell may hold a share of several digits. It gives a far tighter
 * bound than {@link Score#upperBound}, and shows which guesses are promising.
 *
 * <p>A <i>choice</i> is a digit in a cell. A <i>rule</i> is nine choices of which a complete grid
 * makes exactly one: the digits of a cell, or the places of a digit in a unit. Every operation here
 * keeps this true of every completion of the board:
 *
 * <pre>
 *   sharpness × gain ≤ offset + the sum of log(share) over its 81 choices
 * </pre>
 *
 * where the gain is the sum of weight × digit. Dividing a rule's shares by any number takes its log
 * from that sum exactly once, so adding the same to the offset keeps the inequality. Taking each
 * cell's largest share then bounds the gain. docs/solver.md has the whole argument.
 */
final class Shares {
  private static final int CHOICES = Board.CELLS * 9;
  private static final int[][] RULES = new int[27 * 9 + Board.CELLS][9];

  /** Raising a share is always safe; letting it underflow to zero is not. */
  private static final double SMALLEST_SHARE = 1e-100;

  /** Far more than all the rounding errors together. */
  private static final double ROUNDING = 1e-6;

  static {
    for (int i = 0; i < 9; i++) {
      for (int rule = 0; rule < 27 * 9; rule++) {
        RULES[rule][i] = Board.UNITS[rule / 9][i] * 9 + rule % 9;
      }
      for (int cell = 0; cell < Board.CELLS; cell++) {
        RULES[27 * 9 + cell][i] = cell * 9 + i;
      }
    }
  }

  private final double[] shares;
  private double sharpness = 1;
  private double offset;

  Shares(int[] weights) {
    shares = new double[CHOICES];
    for (int choice = 0; choice < CHOICES; choice++) {
      shares[choice] = Math.exp(weights[choice / 9] * (choice % 9 + 1));
    }
  }

  Shares(Shares original) {
    shares = original.shares.clone();
    sharpness = original.sharpness;
    offset = original.offset;
  }

  double of(int cell, int digit) {
    return shares[cell * 9 + digit - 1];
  }

  /**
   * Scales each rule in turn so that its shares add up to one, which tightens the bound. A round
   * divides a share by at most 9⁴, so up to 50 rounds cannot underflow.
   */
  void balance(Board board, int rounds) {
    for (int choice = 0; choice < CHOICES; choice++) {
      boolean possible = (board.candidates(choice / 9) >> (choice % 9) & 1) != 0;
      shares[choice] = possible ? Math.max(shares[choice], SMALLEST_SHARE) : 0;
    }
    for (int round = 0; round < rounds; round++) {
      double product = 1;
      for (int[] rule : RULES) {
        product *= scaleToOne(rule);
        // One logarithm serves many rules, as long as their product stays within range.
        if (product < SMALLEST_SHARE || product > 1 / SMALLEST_SHARE) {
          offset += Math.log(product);
          product = 1;
        }
      }
      offset += Math.log(product);
    }
  }

  private double scaleToOne(int[] rule) {
    double sum = 0;
    for (int choice : rule) {
      sum += shares[choice];
    }
    double factor = 1 / sum;
    for (int choice : rule) {
      shares[choice] *= factor;
    }
    return sum;
  }

  /** Doubles both sides of the inequality, which halves the blur but slows the balancing. */
  void sharpen() {
    for (int choice = 0; choice < CHOICES; choice++) {
      shares[choice] *= shares[choice];
    }
    sharpness *= 2;
    offset *= 2;
  }

  /**
   * Removes the candidates that no completion with at least this gain uses. Returns false if there
   * is no such completion at all.
   */
  boolean prune(Board board, int gain) {
    double[] largest = new double[Board.CELLS];
    double product = 1;
    for (int cell = 0; cell < Board.CELLS; cell++) {
      for (int digit = 1; digit <= 9; digit++) {
        largest[cell] = Math.max(largest[cell], of(cell, digit));
      }
      product *= largest[cell];
    }
    double slack = offset + Math.log(product) - sharpness * gain + ROUNDING;
    if (slack < 0) {
      return false;
    }
    // Using a smaller share in place of a cell's largest costs the log of their ratio.
    double leastRatio = Math.exp(-slack);
    for (int cell = 0; cell < Board.CELLS; cell++) {
      int affordable = 0;
      for (int digit = 1; digit <= 9; digit++) {
        affordable |= of(cell, digit) >= largest[cell] * leastRatio ? Board.maskOf(digit) : 0;
      }
      if (!board.restrict(cell, affordable)) {
        return false;
      }
    }
    return true;
  }
}
