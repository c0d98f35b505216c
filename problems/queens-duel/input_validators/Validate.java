import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Exits with 42 if standard input is exactly a board of size 1 to 8, and with 43 if not. */
public class Validate {
  public static void main(String[] args) throws IOException {
    String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    for (int n = 1; n <= 8; n++) {
      if (input.matches(n + "\n([.#]{" + n + "}\n){" + n + "}")) {
        System.exit(42);
      }
    }
    System.err.println("expected n, from 1 to 8, then n lines of n of '.' and '#'");
    System.exit(43);
  }
}
