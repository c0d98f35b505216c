package targetsudoku;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GridReaderTest {
  private static final String ROW = "0 1 2 3 4 5 6 7 8\n";

  @Test
  void readsAnyGridHoweverItIsSpaced() throws Exception {
    Random random = new Random(1);
    String[] gaps = {" ", "  ", "\t"};
    String[] lineEnds = {"\n", "\r\n", "\r", " \n", "\n\n"};
    for (int round = 0; round < 200; round++) {
      int[] digits = random.ints(81, 0, 10).toArray();
      StringBuilder text = new StringBuilder(random.nextBoolean() ? "\uFEFF" : "");
      for (int cell = 0; cell < 81; cell++) {
        String[] separators = cell % 9 == 8 ? lineEnds : gaps;
        text.append(digits[cell]).append(separators[random.nextInt(separators.length)]);
      }
      String input = random.nextBoolean() ? text.toString() : text.toString().stripTrailing();
      assertArrayEquals(digits, read(input), input);
    }
  }

  @Test
  void refusesTheWrongNumberOfRows() {
    assertEquals("line 1: expected 9 rows, but the input ends after 0", errorFor(""));
    assertEquals("line 9: expected 9 rows, but the input ends after 8", errorFor(ROW.repeat(8)));
    assertEquals("line 10: expected the input to end after 9 rows", errorFor(ROW.repeat(10)));
  }

  @Test
  void refusesARowOfTheWrongLength() {
    assertEquals(
        "line 3: expected 9 values separated by spaces, found 1", errorFor(ROW + "\n012345678\n"));
    assertEquals("line 1: expected 9 values separated by spaces, found 10", errorFor("9 " + ROW));
  }

  @ParameterizedTest
  @ValueSource(strings = {"10", "-1", ".", "x", "５"})
  void refusesAValueThatIsNotADigit(String value) {
    assertEquals(
        "line 2: value 4 must be a digit, with 0 for an empty cell",
        errorFor(ROW + ROW.replace("3", value)));
  }

  private static String errorFor(String input) {
    return assertThrows(MalformedGridException.class, () -> read(input)).getMessage();
  }

  private static int[] read(String input) throws IOException, MalformedGridException {
    return GridReader.read(new BufferedReader(new StringReader(input)));
  }
}
