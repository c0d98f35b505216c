package targetsudoku;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.StringTokenizer;

/** Reads nine rows of nine digits. Blank lines, extra blanks and a byte-order mark are ignored. */
final class GridReader {
  private static final String SEPARATORS = " \t\uFEFF";

  private GridReader() {}

  /** Returns the 81 cells row by row, with 0 for an empty one. */
  static int[] read(BufferedReader in) throws IOException, MalformedGridException {
    int[] digits = new int[Board.CELLS];
    int rows = 0;
    int lineNumber = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      lineNumber++;
      StringTokenizer tokens = new StringTokenizer(line, SEPARATORS);
      if (!tokens.hasMoreTokens()) {
        continue;
      }
      if (rows == 9) {
        throw malformed(lineNumber, "expected the input to end after 9 rows");
      }
      if (tokens.countTokens() != 9) {
        throw malformed(
            lineNumber, "expected 9 values separated by spaces, found " + tokens.countTokens());
      }
      for (int column = 0; column < 9; column++) {
        String token = tokens.nextToken();
        int digit = token.charAt(0) - '0';
        if (token.length() != 1 || digit < 0 || digit > 9) {
          throw malformed(
              lineNumber, "value " + (column + 1) + " must be a digit, with 0 for an empty cell");
        }
        digits[rows * 9 + column] = digit;
      }
      rows++;
    }
    if (rows < 9) {
      throw malformed(lineNumber + 1, "expected 9 rows, but the input ends after " + rows);
    }
    return digits;
  }

  private static MalformedGridException malformed(int lineNumber, String cause) {
    return new MalformedGridException("line " + lineNumber + ": " + cause);
  }
}
