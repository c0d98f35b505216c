package targetsudoku;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/**
 * Reads one grid from standard input and prints its highest score. With {@code --grid}, a grid that
 * reaches that score follows.
 */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    boolean showGrid = args.length == 1 && args[0].equals("--grid");
    if (args.length > 0 && !showGrid) {
      refuse("the only option is --grid; the puzzle is read from standard input");
    }
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try {
      Optional<Board> winner = Solver.winningGrid(GridReader.read(in));
      System.out.println(
          winner.isPresent() ? Score.upperBound(winner.get()) : Solver.NO_COMPLETION);
      if (showGrid && winner.isPresent()) {
        print(winner.get());
      }
    } catch (MalformedGridException e) {
      refuse(String.valueOf(e.getMessage()));
    }
  }

  private static void print(Board grid) {
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < Board.CELLS; cell++) {
      text.append(grid.highestCandidate(cell)).append(cell % 9 == 8 ? '\n' : ' ');
    }
    System.out.print(text);
  }

  private static void refuse(String message) {
    System.err.println(message);
    System.exit(2);
  }
}
