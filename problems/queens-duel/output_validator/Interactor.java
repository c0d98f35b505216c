import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays perfectly against the submission. Exits with 42 if that wins, and with 43 if not.
 *
 * <pre>Interactor INPUT ANSWER FEEDBACK_FOLDER</pre>
 *
 * A position is the set of cells that can still take a queen: bit 8 * row + column, from 0.
 */
public class Interactor {
  static final int LONGEST_TOKEN = 20;

  static final long[] attacks = new long[64];
  static final Map<Long, Boolean> known = new HashMap<>();
  static Path feedback;

  public static void main(String[] args) throws IOException {
    feedback = Path.of(args[2], "judgemessage.txt");
    List<String> lines = Files.readAllLines(Path.of(args[0]));
    int n = Integer.parseInt(lines.get(0));
    long open = 0;
    for (int cell = 0; cell < 64; cell++) {
      attacks[cell] = attackedFrom(cell);
      if (cell / 8 < n && cell % 8 < n && lines.get(1 + cell / 8).charAt(cell % 8) == '.') {
        open |= 1L << cell;
      }
    }
    send(String.join("\n", lines));
    play(n, open);
    send("0 0");
    require(token().isEmpty(), "there is output after the end of the game");
    System.exit(42);
  }

  /** Returns once the submission has won. */
  static void play(int n, long open) throws IOException {
    String side = token();
    require(side.equals("first") || side.equals("second"), "expected first or second");
    boolean submissionMoves = side.equals("first");
    while (open != 0) {
      int cell;
      if (submissionMoves) {
        cell = 8 * coordinate(n) + coordinate(n);
        require((open & 1L << cell) != 0, name(cell) + " is blocked, taken or attacked");
      } else {
        cell = bestMove(open);
        send(name(cell));
      }
      open &= ~attacks[cell];
      submissionMoves = !submissionMoves;
    }
    require(!submissionMoves, "you have no move, so you lose");
  }

  /** The move that leaves the smallest share of winning replies: none at all, if it can. */
  static int bestMove(long open) {
    int best = -1;
    double smallestShare = 2;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      long after = open & ~attacks[cell];
      double share = after == 0 ? 0 : (double) winningMoves(after) / Long.bitCount(after);
      if (share < smallestShare) {
        best = cell;
        smallestShare = share;
      }
    }
    return best;
  }

  static int winningMoves(long open) {
    int count = 0;
    for (long rest = open; rest != 0; rest &= rest - 1) {
      count += isWon(open & ~attacks[Long.numberOfTrailingZeros(rest)]) ? 0 : 1;
    }
    return count;
  }

  static boolean isWon(long open) {
    Boolean won = known.get(open);
    if (won == null) {
      won = false;
      for (long rest = open; rest != 0 && !won; rest &= rest - 1) {
        won = !isWon(open & ~attacks[Long.numberOfTrailingZeros(rest)]);
      }
      known.put(open, won);
    }
    return won;
  }

  static long attackedFrom(int cell) {
    long cells = 0;
    for (int other = 0; other < 64; other++) {
      int rows = Math.abs(cell / 8 - other / 8);
      int columns = Math.abs(cell % 8 - other % 8);
      if (rows == 0 || columns == 0 || rows == columns) {
        cells |= 1L << other;
      }
    }
    return cells;
  }

  static int coordinate(int n) throws IOException {
    String token = token();
    require(!token.isEmpty(), "the output ends before the game does");
    require(token.matches("[1-" + n + "]"), "expected a row or a column from 1 to " + n);
    return Integer.parseInt(token) - 1;
  }

  /** Empty at the end of the output. An endless token is cut short, and matches nothing. */
  static String token() throws IOException {
    StringBuilder token = new StringBuilder();
    for (int c; token.length() < LONGEST_TOKEN && (c = System.in.read()) != -1; ) {
      if (" \t\r\n".indexOf(c) < 0) {
        token.append((char) c);
      } else if (token.length() > 0) {
        break;
      }
    }
    return token.toString();
  }

  static String name(int cell) {
    return (cell / 8 + 1) + " " + (cell % 8 + 1);
  }

  static void send(String line) {
    System.out.print(line + "\n");
    System.out.flush();
  }

  static void require(boolean condition, String otherwise) throws IOException {
    if (!condition) {
      Files.writeString(feedback, otherwise + "\n");
      System.exit(43);
    }
  }
}
