import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Exits with 42 if the input is exactly as the statement says, and with 43 if not. */
public class Validate {
  public static void main(String[] args) throws IOException {
    String[] lines =
        new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1).split("\n", -1);
    require(lines.length == 3 && lines[2].isEmpty(), "expected two lines, each with a newline");
    long count = integer(lines[0], 1, 200_000);
    String[] numbers = lines[1].split(" ", -1);
    require(numbers.length == count, "expected " + count + " numbers, one space apart");
    for (String number : numbers) {
      integer(number, -1_000_000_000, 1_000_000_000);
    }
    System.exit(42);
  }

  static long integer(String text, long low, long high) {
    require(text.matches("0|-?[1-9][0-9]{0,17}"), "not an integer: " + text);
    long value = Long.parseLong(text);
    require(low <= value && value <= high, "out of range: " + text);
    return value;
  }

  static void require(boolean holds, String complaint) {
    if (!holds) {
      System.err.println(complaint);
      System.exit(43);
    }
  }
}
