import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Exits with 42 if the input is a size and a mask for each row, and with 43 if not. */
public class Validate {
  public static void main(String[] args) throws IOException {
    String[] lines =
        new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1).split("\n", -1);
    int size = integer(lines[0], 1, 16);
    require(lines.length == size + 2 && lines[size + 1].isEmpty(), "expected a line for each row");
    for (int row = 1; row <= size; row++) {
      integer(lines[row], 0, (1 << size) - 1);
    }
    System.exit(42);
  }

  static int integer(String text, int low, int high) {
    require(text.matches("0|[1-9][0-9]{0,8}"), "not an integer: " + text);
    int value = Integer.parseInt(text);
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
