import java.util.Scanner;

/** Leaves the judge as few cells as it can, without looking further ahead. */
public class Greedy {
  static long[] attacks = new long[64];

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long open = 0;
    for (int row = 0; row < n; row++) {
      String cells = in.next();
      for (int column = 0; column < n; column++) {
        attacks[8 * row + column] = attackedFrom(row, column);
        if (cells.charAt(column) == '.') {
          open |= 1L << (8 * row + column);
        }
      }
    }
    boolean myTurn = open != 0;
    send(myTurn ? "first" : "second");
    for (; open != 0; myTurn = !myTurn) {
      int cell;
      if (myTurn) {
        cell = chooseMove(open);
        send((cell / 8 + 1) + " " + (cell % 8 + 1));
      } else {
        cell = 8 * (in.nextInt() - 1) + in.nextInt() - 1;
      }
      open &= ~attacks[cell];
    }
    if (!myTurn) {
      in.nextInt(); // The judge's 0 0.
      in.nextInt();
    }
  }

  static int chooseMove(long open) {
    int best = -1;
    int fewest = 64;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      // Mistake: what counts is who moves last, not how many cells are left.
      int left = Long.bitCount(open & ~attacks[cell]);
      if (left < fewest) {
        best = cell;
        fewest = left;
      }
    }
    return best;
  }

  /** The cells that a queen attacks, with its own. */
  static long attackedFrom(int row, int column) {
    long cells = 0;
    for (int cell = 0; cell < 64; cell++) {
      int rows = Math.abs(cell / 8 - row);
      int columns = Math.abs(cell % 8 - column);
      if (rows == 0 || columns == 0 || rows == columns) {
        cells |= 1L << cell;
      }
    }
    return cells;
  }

  static void send(String line) {
    System.out.println(line);
    System.out.flush();
  }
}
