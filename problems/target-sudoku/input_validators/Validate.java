import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Exits with 42 if standard input is exactly a grid with enough givens, and with 43 if not. */
public class Validate {
  static final int MIN_GIVENS = 24;

  public static void main(String[] args) throws IOException {
    String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    require(
        input.matches("([0-9]( [0-9]){8}\n){9}"),
        "expected nine lines of nine digits, separated by single spaces");
    int givens = input.replaceAll("[^1-9]", "").length();
    require(givens >= MIN_GIVENS, "expected at least " + MIN_GIVENS + " givens, got " + givens);
    System.exit(42);
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      System.err.println(otherwise);
      System.exit(43);
    }
  }
}
