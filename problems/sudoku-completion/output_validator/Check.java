import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;

/**
 * Exits with 42 if standard input is a completion, or -1 where there is none, and with 43 if not.
 * Spacing is free. A faulty answer file gives status 1, so that the submission is not blamed.
 *
 * <pre>Check INPUT ANSWER FEEDBACK_FOLDER</pre>
 */
public class Check {
  static final int ACCEPTED = 42;
  static final int WRONG = 43;
  static final int JUDGE_ERROR = 1;
  static final List<String> NONE = List.of("-1");

  record Ruling(int status, String message) {}

  public static void main(String[] args) throws IOException {
    Ruling ruling =
        rule(
            tokens(Files.readAllBytes(Path.of(args[0]))),
            tokens(Files.readAllBytes(Path.of(args[1]))),
            tokens(System.in.readAllBytes()));
    Files.writeString(Path.of(args[2], "judgemessage.txt"), ruling.message());
    System.exit(ruling.status());
  }

  static Ruling rule(List<String> givens, List<String> answer, List<String> output) {
    boolean solvable = !answer.equals(NONE);
    if (solvable && flaw(givens, answer).isPresent()) {
      return new Ruling(JUDGE_ERROR, "the answer file is not a completion");
    }
    if (output.equals(NONE)) {
      return solvable ? new Ruling(WRONG, "got -1, but there is a completion") : accepted();
    }
    Optional<String> flaw = flaw(givens, output);
    if (flaw.isPresent()) {
      return new Ruling(WRONG, flaw.get());
    }
    return solvable
        ? accepted()
        : new Ruling(JUDGE_ERROR, "the answer file says -1, but the submission found a completion");
  }

  static Ruling accepted() {
    return new Ruling(ACCEPTED, "");
  }

  /** Why the grid is not a completion of the givens, if it is not. */
  static Optional<String> flaw(List<String> givens, List<String> grid) {
    if (grid.size() != 81) {
      return Optional.of("expected -1 alone, or exactly 81 digits with spaces between them");
    }
    int[] rowUsed = new int[9];
    int[] columnUsed = new int[9];
    int[] boxUsed = new int[9];
    for (int cell = 0; cell < 81; cell++) {
      int row = cell / 9;
      int column = cell % 9;
      int box = row / 3 * 3 + column / 3;
      String where = "row " + (row + 1) + ", column " + (column + 1) + ": ";
      String digit = grid.get(cell);
      if (!digit.matches("[1-9]")) {
        return Optional.of(where + "expected a digit from 1 to 9");
      }
      if (!givens.get(cell).equals("0") && !givens.get(cell).equals(digit)) {
        return Optional.of(where + "the given " + givens.get(cell) + " became " + digit);
      }
      int bit = 1 << Integer.parseInt(digit);
      if (((rowUsed[row] | columnUsed[column] | boxUsed[box]) & bit) != 0) {
        return Optional.of(where + digit + " is already in this row, column or box");
      }
      rowUsed[row] |= bit;
      columnUsed[column] |= bit;
      boxUsed[box] |= bit;
    }
    return Optional.empty();
  }

  /** Stops after 82, which is already too many. */
  static List<String> tokens(byte[] text) {
    StringTokenizer words = new StringTokenizer(new String(text, StandardCharsets.ISO_8859_1));
    List<String> tokens = new ArrayList<>();
    while (words.hasMoreTokens() && tokens.size() < 82) {
      tokens.add(words.nextToken());
    }
    return tokens;
  }
}
