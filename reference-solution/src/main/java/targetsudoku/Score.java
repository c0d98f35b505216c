package targetsudoku;

/**
 * The score of a complete grid, from 17 of its cells.
 *
 * <p>Every row, column and box sums to 45, so weight that is spread evenly over whole units adds
 * the same to every grid. The ring weights are 4 on every cell; plus 1 on the second and the eighth
 * row and column; plus 2 on the five middle rows and the five middle columns; plus 1 on the central
 * box. That is 61 units, or 2745 points, and leaves only this:
 *
 * <pre>
 *   2 1 . . . . . 1 2
 *   1 1 . . . . . 1 1
 *   . . . . . . . . .
 *   . . . . . . . . .
 *   . . . . 1 . . . .
 *   . . . . . . . . .
 *   . . . . . . . . .
 *   1 1 . . . . . 1 1
 *   2 1 . . . . . 1 2
 * </pre>
 */
final class Score {
  /** The four 2×2 corner blocks and the centre. */
  static final int[] DECIDING_CELLS = {
    0, 1, 9, 10, 7, 8, 16, 17, 63, 64, 72, 73, 70, 71, 79, 80, 40
  };

  /** The corner blocks, each with its corner first. */
  private static final int[][] BLOCKS = {
    {0, 1, 9, 10}, {8, 7, 16, 17}, {72, 63, 64, 73}, {80, 70, 71, 79}
  };

  private static final int CENTRE = 40;

  /** What every complete grid scores before its deciding cells are added. */
  static final int CONSTANT = 61 * 45;

  /** The weight that is left on each cell. */
  static final int[] WEIGHTS = new int[Board.CELLS];

  static {
    for (int cell : DECIDING_CELLS) {
      WEIGHTS[cell]++;
    }
    for (int[] block : BLOCKS) {
      WEIGHTS[block[0]]++;
    }
  }

  private Score() {}

  /** No completion scores more than this. It is exact once the deciding cells are settled. */
  static int upperBound(Board board) {
    int sum = CONSTANT + board.highestCandidate(CENTRE);
    for (int[] block : BLOCKS) {
      sum += board.highestCandidate(block[0]) + highestSum(board, block);
    }
    return sum;
  }

  /** A block lies in one box, so its cells cannot all take the same high digit. */
  private static int highestSum(Board board, int[] block) {
    int eachAlone = 0;
    int pooled = 0;
    for (int cell : block) {
      eachAlone += board.highestCandidate(cell);
      pooled |= board.candidates(cell);
    }
    int allDifferent = 0;
    for (int i = 0; i < block.length; i++) {
      allDifferent += Board.highestOf(pooled);
      pooled ^= Integer.highestOneBit(pooled);
    }
    return Math.min(eachAlone, allDifferent);
  }
}
