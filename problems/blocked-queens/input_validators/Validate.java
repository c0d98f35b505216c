import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Exits with 42 if standard input is exactly a board within the limits, and with 43 if not. A
 * subtask tightens them with --max-size N, or with --max-free K for the free cells of a row.
 */
public class Validate {
  public static void main(String[] args) throws IOException {
    int maxSize = 40;
    int maxFree = 40;
    for (int i = 0; i < args.length; i += 2) {
      switch (args[i]) {
        case "--max-size" -> maxSize = Integer.parseInt(args[i + 1]);
        case "--max-free" -> maxFree = Integer.parseInt(args[i + 1]);
        default -> throw new IllegalArgumentException("unknown option " + args[i]);
      }
    }
    String[] lines = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1);
    require(lines[0].matches("[1-9][0-9]?"), "line 1: expected n");
    int n = Integer.parseInt(lines[0]);
    require(n <= maxSize, "line 1: n is above " + maxSize);
    require(lines.length == n + 2 && lines[n + 1].isEmpty(), "expected n rows and a last newline");
    if (n > 13) {
      maxFree = Math.min(maxFree, 2);
    }
    for (int row = 1; row <= n; row++) {
      String where = "line " + (row + 1) + ": ";
      require(lines[row].matches("[.#]{" + n + "}"), where + "expected n of '.' and '#'");
      int free = lines[row].replace("#", "").length();
      require(free <= maxFree, where + "more than " + maxFree + " free cells");
    }
    System.exit(42);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      System.err.println(otherwise);
      System.exit(43);
    }
  }
}
