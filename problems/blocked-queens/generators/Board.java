import java.util.Random;

/**
 * Prints a board on which each cell is blocked with a chance of P percent. The cells of K random
 * placements are then freed, so that the answer is not 0.
 *
 * <p>All chance comes from Random.nextInt(bound), whose algorithm the Java specification fixes, so
 * the same arguments give the same bytes on every JDK.
 */
public class Board {
  static final String USAGE =
      "usage: Board (--size N | --max-size N) --blocked P [--planted K] --seed S";

  static Random random;

  public static void main(String[] args) {
    try {
      print(generate(args));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "; " + USAGE);
      System.exit(2);
    }
  }

  static boolean[][] generate(String[] args) {
    int size = 0;
    boolean exactSize = true;
    int blocked = -1;
    int planted = 0;
    for (int i = 0; i < args.length; i += 2) {
      require(i + 1 < args.length, args[i] + " needs a value");
      switch (args[i]) {
        case "--size", "--max-size" -> {
          size = Integer.parseInt(args[i + 1]);
          exactSize = args[i].equals("--size");
        }
        case "--blocked" -> blocked = Integer.parseInt(args[i + 1]);
        case "--planted" -> planted = Integer.parseInt(args[i + 1]);
        case "--seed" -> random = new Random(Long.parseLong(args[i + 1]));
        default -> throw new IllegalArgumentException("unknown option " + args[i]);
      }
    }
    require(random != null, "--seed is missing");
    require(size >= 1 && size <= 40, "the size must be from 1 to 40");
    require(blocked >= 0 && blocked <= 100, "--blocked must be from 0 to 100");
    require(planted >= 0, "--planted cannot be negative");
    // The larger of two draws, since the smallest boards are all alike.
    int n = exactSize ? size : 1 + Math.max(random.nextInt(size), random.nextInt(size));
    return board(n, blocked, planted);
  }

  static boolean[][] board(int n, int blocked, int planted) {
    boolean[][] free = new boolean[n][n];
    for (boolean[] row : free) {
      for (int column = 0; column < n; column++) {
        row[column] = random.nextInt(100) >= blocked;
      }
    }
    boolean hasPlacement = n != 2 && n != 3;
    for (int i = 0; i < planted && hasPlacement; i++) {
      int[] columns = new int[n];
      while (!tryToPlace(columns)) {}
      for (int row = 0; row < n; row++) {
        free[row][columns[row]] = true;
      }
    }
    return free;
  }

  /** Gives each row a random safe column, and gives up at the first row that has none. */
  static boolean tryToPlace(int[] columns) {
    int n = columns.length;
    for (int row = 0; row < n; row++) {
      long safe = (1L << n) - 1;
      for (int above = 0; above < row; above++) {
        long queen = 1L << columns[above];
        safe &= ~(queen | queen << (row - above) | queen >>> (row - above));
      }
      if (safe == 0) {
        return false;
      }
      for (int skip = random.nextInt(Long.bitCount(safe)); skip > 0; skip--) {
        safe &= safe - 1;
      }
      columns[row] = Long.numberOfTrailingZeros(safe);
    }
    return true;
  }

  static void print(boolean[][] free) {
    StringBuilder text = new StringBuilder().append(free.length).append('\n');
    for (boolean[] row : free) {
      for (boolean cell : row) {
        text.append(cell ? '.' : '#');
      }
      text.append('\n');
    }
    System.out.print(text);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
