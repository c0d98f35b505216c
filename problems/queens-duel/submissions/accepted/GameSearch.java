import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

/**
 * Searches the whole game, and remembers each position. A position is the set of cells that can
 * still take a queen: bit 8 * row + column, both counted from 0.
 */
public class GameSearch {
  static long[] attacks = new long[64];
  static Map<Long, Boolean> known = new HashMap<>();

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
    boolean myTurn = isWon(open);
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

  /** Whether the player to move can force a win. */
  static boolean isWon(long open) {
    Boolean won = known.get(open);
    if (won == null) {
      won = chooseMove(open) >= 0;
      known.put(open, won);
    }
    return won;
  }

  /** A move after which the opponent loses, or -1 if there is none. */
  static int chooseMove(long open) {
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      if (!isWon(open & ~attacks[cell])) {
        return cell;
      }
    }
    return -1;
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
