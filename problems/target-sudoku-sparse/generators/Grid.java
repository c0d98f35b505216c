import java.util.Random;

/**
 * Prints one target sudoku input.
 *
 * <pre>Grid --givens N --seed S [--kind solvable|clash|dead-end|any]</pre>
 *
 * All chance comes from Random.nextInt(bound), whose algorithm the Java specification fixes, so the
 * same arguments give the same bytes on every JDK.
 */
public class Grid {
  static final String USAGE =
      "usage: Grid --givens N --seed S [--kind solvable|clash|dead-end|any]";

  static Random random;

  public static void main(String[] args) {
    try {
      print(generate(args));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "; " + USAGE);
      System.exit(2);
    }
  }

  static int[] generate(String[] args) {
    int givens = -1;
    String kind = "solvable";
    for (int i = 0; i < args.length; i += 2) {
      require(i + 1 < args.length, args[i] + " needs a value");
      switch (args[i]) {
        case "--givens" -> givens = Integer.parseInt(args[i + 1]);
        case "--seed" -> random = new Random(Long.parseLong(args[i + 1]));
        case "--kind" -> kind = args[i + 1];
        default -> throw new IllegalArgumentException("unknown option " + args[i]);
      }
    }
    require(random != null, "--seed is missing");
    require(givens >= 0 && givens <= 81, "--givens must be from 0 to 81");
    return switch (kind) {
      case "solvable" -> solvable(givens);
      case "clash" -> clash(givens);
      case "dead-end" -> deadEnd(givens);
      case "any" -> any(givens);
      default -> throw new IllegalArgumentException("unknown kind " + kind);
    };
  }

  /** Mostly solvable, and otherwise of another kind that exists with this many givens. */
  static int[] any(int givens) {
    int draw = random.nextInt(7);
    if (draw == 0 && givens >= 4) {
      return clash(givens);
    }
    return draw == 1 && givens >= 20 && givens <= 60 ? deadEnd(givens) : solvable(givens);
  }

  static int[] solvable(int givens) {
    return erase(fullGrid(), 81 - givens, new boolean[81]);
  }

  /**
   * One given repeats a digit in its row, its column and its box. With all three clashes on show,
   * the empty cells can still be filled, so a search that never checks the givens prints a score.
   */
  static int[] clash(int givens) {
    require(givens >= 4, "clash needs at least 4 givens");
    int[] grid = fullGrid();
    int wrong = random.nextInt(81);
    grid[wrong] = (grid[wrong] + random.nextInt(8)) % 9 + 1;
    boolean[] keep = new boolean[81];
    for (int cell = 0; cell < 81; cell++) {
      keep[cell] = grid[cell] == grid[wrong] && shareUnit(cell, wrong);
    }
    return erase(grid, 81 - givens, keep);
  }

  /** No givens clash and every empty cell has a candidate, yet there is no completion. */
  static int[] deadEnd(int givens) {
    require(givens >= 20 && givens <= 60, "dead-end needs from 20 to 60 givens");
    while (true) {
      int[] grid = solvable(givens - 1);
      int cell = random.nextInt(81);
      int digit = 1 + random.nextInt(9);
      if (grid[cell] == 0 && (candidates(grid, cell) & 1 << digit) != 0) {
        grid[cell] = digit;
        if (candidates(grid, tightestCell(grid)) != 0 && !complete(grid.clone())) {
          return grid;
        }
      }
    }
  }

  static int[] fullGrid() {
    int[] grid = new int[81];
    complete(grid);
    return grid;
  }

  /** Fills the empty cells at random, if they can be filled. */
  static boolean complete(int[] grid) {
    int cell = tightestCell(grid);
    if (cell < 0) {
      return true;
    }
    int candidates = candidates(grid, cell);
    for (int index : shuffled(9)) {
      grid[cell] = index + 1;
      if ((candidates & 1 << grid[cell]) != 0 && complete(grid)) {
        return true;
      }
    }
    grid[cell] = 0;
    return false;
  }

  /** The empty cell with the fewest candidates, or -1 if the grid is full. */
  static int tightestCell(int[] grid) {
    int tightest = -1;
    int fewest = 10;
    for (int cell = 0; cell < 81; cell++) {
      int count = grid[cell] == 0 ? Integer.bitCount(candidates(grid, cell)) : 10;
      if (count < fewest) {
        tightest = cell;
        fewest = count;
      }
    }
    return tightest;
  }

  /** Bit d is set if digit d may go in the cell. */
  static int candidates(int[] grid, int cell) {
    int digits = 0b11_1111_1110;
    for (int other = 0; other < 81; other++) {
      if (shareUnit(cell, other)) {
        digits &= ~(1 << grid[other]);
      }
    }
    return digits;
  }

  static boolean shareUnit(int a, int b) {
    return a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
  }

  static int[] erase(int[] grid, int count, boolean[] keep) {
    for (int cell : shuffled(81)) {
      if (count > 0 && !keep[cell]) {
        grid[cell] = 0;
        count--;
      }
    }
    return grid;
  }

  /** The numbers from 0 to count - 1 in random order. */
  static int[] shuffled(int count) {
    int[] values = new int[count];
    for (int i = 0; i < count; i++) {
      int j = random.nextInt(i + 1);
      values[i] = values[j];
      values[j] = i;
    }
    return values;
  }

  static void print(int[] grid) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < 81; cell++) {
      text.append(grid[cell]).append(cell % 9 == 8 ? '\n' : ' ');
    }
    System.out.print(text);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
