import java.util.Scanner;

/** FewestCandidates, but it crashes on a grid that is already full. */
public class FullGridCrash {
  static final int ALL = (1 << 9) - 1;

  static int[] rowUsed = new int[9];
  static int[] columnUsed = new int[9];
  static int[] boxUsed = new int[9];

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
        System.out.println(-1);
        return;
      }
      toggle(cell, digit);
      givenScore += digit * weight(cell);
    }
    search(0, givenScore, emptyWeight);
    System.out.println(best);
  }

  static void search(int filled, int score, int emptyWeight) {
    if (score + 9 * emptyWeight <= best) {
      return;
    }
    // Mistake: this assumes that there is an empty cell to take.
    int cell = takeTightestCell(filled);
    int candidates = candidates(cell);
    for (int digit = 9; digit >= 1; digit--) {
      if (!contains(candidates, digit)) {
        continue;
      }
      if (filled + 1 == emptyCount) {
        best = Math.max(best, score + digit * weight(cell));
      } else {
        toggle(cell, digit);
        search(filled + 1, score + digit * weight(cell), emptyWeight - weight(cell));
        toggle(cell, digit);
      }
    }
  }

  static int takeTightestCell(int filled) {
    int tightest = -1;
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

  static void toggle(int cell, int digit) {
    int bit = 1 << (digit - 1);
    rowUsed[cell / 9] ^= bit;
    columnUsed[cell % 9] ^= bit;
    boxUsed[box(cell)] ^= bit;
  }

  static int box(int cell) {
    return cell / 27 * 3 + cell % 9 / 3;
  }

  static int weight(int cell) {
    return 10 - Math.max(Math.abs(cell / 9 - 4), Math.abs(cell % 9 - 4));
  }
}
