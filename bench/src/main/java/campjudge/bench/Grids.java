package campjudge.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded sudoku grids, as 81 digits. */
final class Grids {
  private Grids() {}

  /** Givens taken from a random full grid, so that there is a completion. */
  static int[] solvable(Random random, int givens) {
    int[] grid = new int[81];
    fill(grid, 0, random);
    shuffled(81, random).subList(givens, 81).forEach(cell -> grid[cell] = 0);
    return grid;
  }

  /** Givens that only avoid clashing, so that there may be none. */
  static int[] scattered(Random random, int givens) {
    int[] grid = new int[81];
    for (int cell : shuffled(81, random).subList(0, givens)) {
      grid[cell] =
          shuffled(9, random).stream()
              .map(digit -> digit + 1)
              .filter(digit -> fits(grid, cell, digit))
              .findFirst()
              .orElse(0);
    }
    return grid;
  }

  static String asInput(int[] grid) {
    return IntStream.range(0, 81)
        .mapToObj(cell -> grid[cell] + (cell % 9 == 8 ? "\n" : " "))
        .collect(Collectors.joining());
  }

  private static boolean fill(int[] grid, int cell, Random random) {
    if (cell == 81) {
      return true;
    }
    for (int digit : shuffled(9, random)) {
      if (fits(grid, cell, digit + 1)) {
        grid[cell] = digit + 1;
        if (fill(grid, cell + 1, random)) {
          return true;
        }
        grid[cell] = 0;
      }
    }
    return false;
  }

  private static boolean fits(int[] grid, int cell, int digit) {
    return IntStream.range(0, 81)
        .noneMatch(
            other ->
                grid[other] == digit
                    && (other / 9 == cell / 9
                        || other % 9 == cell % 9
                        || (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3)));
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> values = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(values, random);
    return values;
  }
}
