import java.io.IOException;
import java.nio.charset.StandardCharsets;

/**
 * Exits with 42 if standard input is exactly nine lines of nine digits, and with 43 if not. A
 * subtask adds its limit with --min-givens N.
 */
public class Validate {
  public static void main(String[] args) throws IOException {
    if (args.length != 0 && !(args.length == 2 && args[0].equals("--min-givens"))) {
      throw new IllegalArgumentException("usage: Validate [--min-givens N]");
    }
    int minGivens = args.length == 0 ? 0 : Integer.parseInt(args[1]);
    String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    require(
        input.matches("([0-9]( [0-9]){8}\n){9}"),
        "expected nine lines of nine digits, separated by single spaces");
    int givens = input.replaceAll("[^1-9]", "").length();
    require(givens >= minGivens, "expected at least " + minGivens + " givens, got " + givens);
    System.exit(42);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      System.err.println(otherwise);
      System.exit(43);
    }
  }
}
