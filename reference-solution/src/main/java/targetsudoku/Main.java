package targetsudoku;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** Reads one grid from standard input and prints its highest score. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    try {
      System.out.println(Solver.highestScore(GridReader.read(in)));
    } catch (MalformedGridException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    }
  }
}
