package campjudge.report;

import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A submission's tests at a glance: a letter each in groups of ten, samples in lower case. */
final class TestLetters {
  private static final int GROUP = 10;

  private TestLetters() {}

  static int width(int tests) {
    return tests + Math.max(0, tests - 1) / GROUP;
  }

  /** How many letters fit in whole groups. */
  static int fitting(int width) {
    return Math.max(1, (width + 1) / (GROUP + 1)) * GROUP;
  }

  static String draw(Terminal terminal, List<TestResult> tests, Set<String> samples) {
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < tests.size(); i++) {
      TestResult test = tests.get(i);
      String letter = test.verdict() == Verdict.SKIP ? "-" : test.verdict().name().substring(0, 1);
      if (samples.contains(test.name())) {
        letter = letter.toLowerCase(Locale.ROOT);
      }
      letters.append(i > 0 && i % GROUP == 0 ? " " : "");
      letters.append(terminal.paint(Style.of(test.verdict()), letter));
    }
    return letters.toString();
  }

  /** For more tests than anyone could read as letters: "4990 AC, 10 WA". */
  static String tally(List<TestResult> tests) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    tests.forEach(test -> counts.merge(test.verdict(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(Collectors.joining(", "));
  }
}
