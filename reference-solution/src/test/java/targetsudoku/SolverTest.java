package targetsudoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
  private final Random random = new Random(1);

  @Test
  void seventeenCellsGiveTheRingScoreOfAFullGrid() {
    for (int round = 0; round < 200; round++) {
      int[] grid = fullGrid();
      assertEquals(ringScore(grid), Solver.highestScore(grid), Arrays.toString(grid));
    }
  }

  @Test
  void agreesWithExhaustiveSearch() {
    int rounds = 200;
    int impossible = 0;
    for (int round = 0; round < rounds; round++) {
      int[] grid = fullGrid();
      List<Integer> cells = shuffled(81);
      cells.subList(0, 40 + random.nextInt(12)).forEach(cell -> grid[cell] = 0);
      // One more given that clashes with none, but may leave no completion.
      int extra = cells.get(0);
      grid[extra] =
          shuffled(9).stream()
              .map(digit -> digit + 1)
              .filter(digit -> fits(grid, extra, digit))
              .findFirst()
              .orElseThrow();
      int expected = exhaustiveBest(grid, 0);
      assertEquals(expected, Solver.highestScore(grid), Arrays.toString(grid));
      impossible += expected == -1 ? 1 : 0;
    }
    assertTrue(impossible > 0 && impossible < rounds, "both outcomes must occur");
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource({"row, 0, 8", "column, 4, 76", "box, 30, 50"})
  void clashingGivensHaveNoCompletion(String unit, int first, int second) {
    int[] grid = new int[81];
    grid[first] = 5;
    grid[second] = 5;
    assertEquals(-1, Solver.highestScore(grid), unit);
  }

  @Test
  void aFullGridWithAnyWrongCellHasNoCompletion() {
    for (int cell = 0; cell < 81; cell++) {
      int[] grid = fullGrid();
      grid[cell] = grid[cell] % 9 + 1;
      assertEquals(-1, Solver.highestScore(grid), Arrays.toString(grid));
    }
  }

  private int[] fullGrid() {
    int[] grid = new int[81];
    assertTrue(fillAtRandom(grid, 0));
    return grid;
  }

  private boolean fillAtRandom(int[] grid, int cell) {
    if (cell == 81) {
      return true;
    }
    for (int index : shuffled(9)) {
      if (fits(grid, cell, index + 1)) {
        grid[cell] = index + 1;
        if (fillAtRandom(grid, cell + 1)) {
          return true;
        }
        grid[cell] = 0;
      }
    }
    return false;
  }

  private List<Integer> shuffled(int count) {
    List<Integer> values = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(values, random);
    return values;
  }

  private static int exhaustiveBest(int[] grid, int cell) {
    if (cell == 81) {
      return ringScore(grid);
    }
    if (grid[cell] != 0) {
      return exhaustiveBest(grid, cell + 1);
    }
    int best = -1;
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(grid, cell, digit)) {
        grid[cell] = digit;
        best = Math.max(best, exhaustiveBest(grid, cell + 1));
        grid[cell] = 0;
      }
    }
    return best;
  }

  private static boolean fits(int[] grid, int cell, int digit) {
    int boxCorner = cell / 27 * 27 + cell % 9 / 3 * 3;
    for (int i = 0; i < 9; i++) {
      if (grid[cell / 9 * 9 + i] == digit
          || grid[i * 9 + cell % 9] == digit
          || grid[boxCorner + i / 3 * 9 + i % 3] == digit) {
        return false;
      }
    }
    return true;
  }

  private static int ringScore(int[] grid) {
    return IntStream.range(0, 81)
        .map(cell -> grid[cell] * (10 - Math.max(Math.abs(cell / 9 - 4), Math.abs(cell % 9 - 4))))
        .sum();
  }
}
