import java.util.Scanner;

/** SeventeenCells, but it stops at the first completion. */
public class FirstCompletion {
  static final int ALL = (1 << 9) - 1;
  static final String WEIGHTS =
      "210000012" + "110000011" + "0".repeat(22) + "1" + "0".repeat(22) + "110000011" + "210000012";

  static int[][] units = new int[27][9];
  static int bestGain = 0;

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
    search(board);
    System.out.println(bestGain == 0 ? -1 : 2745 + bestGain);
  }

  static void search(int[] board) {
    if (!deduce(board)) {
      return;
    }
    // Mistake: a high digit in one cell may force low digits into several others.
    while (bestGain == 0) {
      int cell = nextCell(board);
      if (cell < 0) {
        bestGain = highestGain(board);
        return;
      }
      int[] guess = board.clone();
      guess[cell] = Integer.highestOneBit(board[cell]);
      board[cell] ^= guess[cell];
      search(guess);
      if (!deduce(board)) {
        return;
      }
    }
  }

  /** The heaviest unsettled cell, then the one with the fewest candidates; -1 if there is none. */
  static int nextCell(int[] board) {
    int chosen = -1;
    int lowest = 10;
    for (int cell = 0; cell < 81; cell++) {
      int count = Integer.bitCount(board[cell]);
      if (count > 1 && count - 10 * weight(cell) < lowest) {
        chosen = cell;
        lowest = count - 10 * weight(cell);
      }
    }
    return chosen;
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
