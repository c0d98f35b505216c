import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Exits with 42 if standard input is exactly nine lines of nine digits, and with 43 if not. */
public class Validate {
  public static void main(String[] args) throws IOException {
    String input = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
    if (!input.matches("([0-9]( [0-9]){8}\n){9}")) {
      System.err.println("expected nine lines of nine digits, separated by single spaces");
      System.exit(43);
    }
    System.exit(42);
  }
}
