package campjudge.problem.format.loose;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a file's name says of it.
 *
 * @param test the name of its test
 */
public record TestName(String test, boolean isInput) {
  private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.DOTALL;

  // Notepad adds .txt unseen, and Chinese keyboards have their own full stops.
  private static final Pattern PLAIN =
      Pattern.compile("(.+)[.。．](in|out|ans)()(?: *\\.txt)* *", FLAGS);

  /** Each has the test's name around the word that tells input from answer. */
  private static final List<Pattern> USUAL =
      List.of(
          PLAIN,
          Pattern.compile("(.+)\\.(input|output)()", FLAGS),
          Pattern.compile("(\\d+)\\.(a)()", FLAGS),
          // road.in7, road.in.7a, ROAD.I7
          Pattern.compile("(.+)\\.(in?|ou?|out|ans)\\.?(\\d+[a-z]{0,2})", FLAGS),
          // I.7
          Pattern.compile("()([io])\\.(\\d+)(?:\\.txt)?", FLAGS),
          // input7.txt, road_in7.txt, 7_in.txt
          Pattern.compile("(.*)(input|output)[-_.]?(\\d[\\d_-]*)(?:\\.txt)?", FLAGS),
          Pattern.compile("(.*[-_.]|)(in|out|ans|answer)[-_.]?(\\d[\\d_-]*)(?:\\.txt)?", FLAGS),
          Pattern.compile("(.*\\d)[-_]?(in|input|out|output|ans)()\\.txt", FLAGS));

  private static final Pattern SIDE_FOLDER =
      Pattern.compile("in|inputs?|out|outputs?|answers?", FLAGS);
  private static final Pattern SIDE_WORD = Pattern.compile("(?:in|out)put", FLAGS);

  /** {@code X.in} or {@code X.ans}. */
  static Optional<TestName> icpc(String file) {
    Matcher parts = PLAIN.matcher(file);
    return parts.matches() && !parts.group(2).equalsIgnoreCase("out")
        ? Optional.of(of(parts))
        : Optional.empty();
  }

  /** Any of the usual namings. */
  public static Optional<TestName> usual(String file) {
    return usualParts(file).map(TestName::of);
  }

  private static Optional<Matcher> usualParts(String file) {
    for (Pattern naming : USUAL) {
      Matcher parts = naming.matcher(file);
      if (parts.matches()) {
        return Optional.of(parts);
      }
    }
    return Optional.empty();
  }

  /** The name that the answer has beside an input of one of the usual namings. */
  public static Optional<String> answerFor(String input, String extension) {
    return usualParts(input)
        .map(
            parts ->
                input.substring(0, parts.start(2))
                    + opposite(parts.group(2), extension)
                    + input.substring(parts.end(2)));
  }

  /** Turns Input into Output, I into O, and "in" into the extension. */
  static String opposite(String word, String extension) {
    String lower = word.toLowerCase(Locale.ROOT);
    String other =
        lower.equals("in") ? extension : lower.equals("i") ? "o" : "out" + lower.substring(2);
    if (word.equals(lower)) {
      return other;
    }
    String upper = other.toUpperCase(Locale.ROOT);
    return word.equals(word.toUpperCase(Locale.ROOT))
        ? upper
        : upper.charAt(0) + other.substring(1);
  }

  /** Whether this is a folder such as Input or Output, which holds one file of each test. */
  static boolean isSideFolder(Path path) {
    return SIDE_FOLDER.matcher(path.getFileName().toString()).matches() && Files.isDirectory(path);
  }

  static TestName inSideFolder(String folder, String file) {
    return new TestName(
        usual(file).map(TestName::test).orElse(file.replaceFirst("(?i)(?<=.)\\.txt$", "")),
        meansInput(folder));
  }

  /** Equal for the two files of a test, even if they are input7.in and output7.out. */
  String key() {
    return SIDE_WORD.matcher(test).replaceAll("/");
  }

  private static TestName of(Matcher parts) {
    return new TestName(parts.group(1) + parts.group(3), meansInput(parts.group(2)));
  }

  static boolean meansInput(String word) {
    return word.regionMatches(true, 0, "i", 0, 1);
  }
}
