import java.util.Scanner;

/**
 * Always fills the cell with the fewest candidates, and drops branches that cannot beat the best.
 *
 * <p>A cell with one candidate costs no branching, and a cell with none ends the branch at once.
 * Cells are numbered 0 to 80, row by row. In a set of digits, bit d - 1 stands for digit d.
 */
public class FewestCandidates {
  static final int ALL = (1 << 9) - 1;

  // The digits already used in each row, column and box.
  static int[] rowUsed = new int[9];
  static int[] columnUsed = new int[9];
  static int[] boxUsed = new int[9];

  // The cells that the input leaves empty. The search moves each one to the front as it fills it.
  static int[] empty = new int[81];
  static int emptyCount = 0;

  static int best = -1;

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int givenScore = 0;
    int emptyWeight = 0;
    for (int cell = 0; cell < 81; cell++) {
      int digit = in.nextInt();
      if (digit == 0) {
        empty[emptyCount++] = cell;
        emptyWeight += weight(cell);
        continue;
      }
      if (!contains(candidates(cell), digit)) {
        System.out.println(-1); // Two givens clash.
        return;
      }
      toggle(cell, digit);
      givenScore += digit * weight(cell);
    }
    search(0, givenScore, emptyWeight);
    System.out.println(best);
  }

  /** Fills empty[filled] and the cells after it, whose weights add up to emptyWeight. */
  static void search(int filled, int score, int emptyWeight) {
    // Even a 9 in every empty cell would not be enough.
    if (score + 9 * emptyWeight <= best) {
      return;
    }
    if (filled == emptyCount) {
      best = score;
      return;
    }
    int cell = takeTightestCell(filled);
    int candidates = candidates(cell);
    // High digits first: an early good score drops more branches.
    for (int digit = 9; digit >= 1; digit--) {
      if (contains(candidates, digit)) {
        toggle(cell, digit);
        search(filled + 1, score + digit * weight(cell), emptyWeight - weight(cell));
        toggle(cell, digit);
      }
    }
  }

  /** Swaps the unfilled cell with the fewest candidates into empty[filled], and returns it. */
  static int takeTightestCell(int filled) {
    int tightest = filled;
    int fewest = 10;
    for (int i = filled; i < emptyCount && fewest > 1; i++) {
      int count = Integer.bitCount(candidates(empty[i]));
      if (count < fewest) {
        tightest = i;
        fewest = count;
      }
    }
    int cell = empty[tightest];
    empty[tightest] = empty[filled];
    empty[filled] = cell;
    return cell;
  }

  static int candidates(int cell) {
    return ALL & ~(rowUsed[cell / 9] | columnUsed[cell % 9] | boxUsed[box(cell)]);
  }

  static boolean contains(int digits, int digit) {
    return (digits & 1 << (digit - 1)) != 0;
  }

  /** Marks a digit as used in a cell. Calling it again takes the digit back. */
  static void toggle(int cell, int digit) {
    int bit = 1 << (digit - 1);
    rowUsed[cell / 9] ^= bit;
    columnUsed[cell % 9] ^= bit;
    boxUsed[box(cell)] ^= bit;
  }

  static int box(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
  }

  /** 10 at the centre, and one less for each ring further out. */
  static int weight(int cell) {
    return 10 - Math.max(Math.abs(cell / 9 - 4), Math.abs(cell % 9 - 4));
  }
}
