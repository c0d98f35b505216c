package targetsudoku;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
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

  /** The optima were proved by the integer programming solver HiGHS. */
  @ParameterizedTest
  @CsvFileSource(resources = "/sparse-grids.tsv", delimiter = '\t', numLinesToSkip = 1)
  void provesSparseGrids(String grid, int best) {
    assertEquals(best, Solver.highestScore(grid.chars().map(digit -> digit - '0').toArray()));
  }

  @Test
  void bothSearchesAgreeWithBothClassicMethods(@TempDir Path classes) throws Exception {
    List<ClassicMethod> classics =
        List.of(
            new ClassicMethod("RowOrder", classes), new ClassicMethod("FewestCandidates", classes));
    for (int round = 0; round < 60; round++) {
      int[] grid = withGivens(26 + round % 12);
      for (ClassicMethod classic : classics) {
        int expected = classic.highestScore(grid);
        assertEquals(expected, Solver.highestScore(grid), Arrays.toString(grid));
        assertEquals(expected, scoreByGuidedSearchAlone(grid), Arrays.toString(grid));
      }
    }
  }

  @Test
  void theEightSymmetriesOfTheBoardScoreTheSame() {
    for (int givens = 0; givens <= 40; givens++) {
      int[] grid = withGivens(givens);
      int expected = Solver.highestScore(grid);
      for (int step = 0; step < 7; step++) {
        // Mirroring and transposing in turn visits all eight.
        boolean mirror = step % 2 == 0;
        int[] before = grid;
        grid =
            IntStream.range(0, 81)
                .map(cell -> before[mirror ? cell / 9 * 9 + 8 - cell % 9 : cell % 9 * 9 + cell / 9])
                .toArray();
        assertEquals(expected, Solver.highestScore(grid), Arrays.toString(grid));
      }
    }
  }

  @Test
  void theWinningGridKeepsTheGivensAndTheRulesAndHasTheScore() {
    for (int givens = 0; givens <= 81; givens += 3) {
      int[] grid = withGivens(givens);
      Board winner = Solver.winningGrid(grid).orElseThrow();
      int[] filled = new int[81];
      for (int cell = 0; cell < 81; cell++) {
        int digit = winner.highestCandidate(cell);
        assertTrue(
            fits(filled, cell, digit) && (grid[cell] == 0 || grid[cell] == digit),
            Arrays.toString(grid));
        filled[cell] = digit;
      }
      assertEquals(ringScore(filled), Solver.highestScore(grid));
    }
  }

  @Test
  void sharesNeverRuleOutAGridThatReachesTheGain() {
    for (int round = 0; round < 100; round++) {
      int[] full = fullGrid();
      int[] grid = full.clone();
      shuffled(81).subList(round % 40, 81).forEach(cell -> grid[cell] = 0);
      Board board = boardOf(grid);
      var shares = new Shares(Score.WEIGHTS);
      for (int step = 0; step < 7; step++) {
        shares.balance(board, 1 + random.nextInt(40));
        assertTrue(shares.prune(board, ringScore(full) - Score.CONSTANT));
        assertTrue(
            IntStream.range(0, 81)
                .allMatch(cell -> (board.candidates(cell) & Board.maskOf(full[cell])) != 0));
        shares.sharpen();
      }
    }
  }

  private static int scoreByGuidedSearchAlone(int[] grid) {
    var completer = new Completer();
    var best = new Best(completer, completer.complete(boardOf(grid)).orElseThrow());
    new GuidedSearch(best).run(boardOf(grid));
    return best.score();
  }

  private static Board boardOf(int[] grid) {
    var board = new Board();
    IntStream.range(0, 81)
        .filter(cell -> grid[cell] != 0)
        .forEach(cell -> assertTrue(board.restrict(cell, Board.maskOf(grid[cell]))));
    return board;
  }

  private int[] withGivens(int count) {
    int[] grid = fullGrid();
    shuffled(81).subList(count, 81).forEach(cell -> grid[cell] = 0);
    return grid;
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
