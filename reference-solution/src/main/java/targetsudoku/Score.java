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

  /** What every complete grid scores before its deciding cells are added. */
  static final int CONSTANT = 61 * 45;

  /** The weight that is left on each cell. */
  static final int[] WEIGHTS = new int[Board.CELLS];

  static {
    for (int cell : DECIDING_CELLS) {
      WEIGHTS[cell] = cell % 9 % 8 == 0 && cell / 9 % 8 == 0 ? 2 : 1;
    }
  }

  private Score() {}

  /** No completion scores more than this. It is exact once the deciding cells are settled. */
  static int upperBound(Board board) {
    int sum = CONSTANT;
    for (int cell : DECIDING_CELLS) {
      sum += WEIGHTS[cell] * board.highestCandidate(cell);
    }
    return sum;
  }
}
