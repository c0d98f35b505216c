package campjudge.report.terminal;

import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.report.Scores;
import campjudge.sandbox.Usage;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One aligned row per submission, with its first failure explained under it. */
public final class GradeReport {
  private static final String GAP = "  ";
  private static final String INDENT = "    ";

  private static final int MIN_INLINE_WIDTH = 32;
  private static final int FIXED_WIDTH = "  TLE    10000 ms  1000 MiB  ".length();

  private final Terminal terminal;
  private final TestLetters letters;

  private final int nameWidth;
  private final int scoreWidth;

  private GradeReport(Terminal terminal, Problem problem, List<SubmissionResult> results) {
    this.terminal = terminal;
    letters = new TestLetters(terminal, problem);
    nameWidth = results.stream().mapToInt(r -> Text.width(Text.safe(r.source()))).max().orElse(0);
    scoreWidth = results.stream().mapToInt(r -> Scores.outOf(r).length()).max().orElse(0);
  }

  public static void print(
      PrintStream out, Terminal terminal, Problem problem, List<SubmissionResult> results) {
    List<TestCase> tests = problem.tests();
    GradeReport report = new GradeReport(terminal, problem, results);
    List<String> lines = new ArrayList<>();
    lines.add(
        terminal.words(
            CommonMessage.ABOUT.with(
                terminal.paint(Style.BOLD, Text.safe(problem.name())), summary(tests))));
    if (!problem.guesses().isEmpty()) {
      lines.add(terminal.paint(Style.YELLOW, Message.clauses(problem.guesses())));
    }
    for (SubmissionResult result : results) {
      lines.addAll(report.row(result));
      FailureExplanation.of(terminal, result).forEach(line -> lines.add(INDENT + line));
    }
    out.println(String.join("\n", lines));
  }

  private static Message summary(List<TestCase> tests) {
    int count = TestCase.distinct(tests).size();
    Set<Limits> limits = tests.stream().map(TestCase::limits).collect(Collectors.toSet());
    if (limits.size() != 1) {
      return TerminalMessage.TESTS.with(count);
    }
    Limits only = limits.iterator().next();
    return TerminalMessage.TESTS_AND_LIMITS.with(
        count, only.timeMs(), mebibytes(only.memoryBytes() / 1024));
  }

  private List<String> row(SubmissionResult result) {
    List<TestResult> tests = result.tests();
    List<Usage> usages = tests.stream().map(TestResult::usage).filter(Objects::nonNull).toList();
    Optional<Long> slowest = usages.stream().map(Usage::cpuMs).max(Long::compare);
    Optional<Long> peak =
        usages.stream().map(Usage::memoryKb).filter(Objects::nonNull).max(Long::compare);
    String row =
        String.join(
            GAP,
            Text.padRight(Text.safe(result.source()), nameWidth),
            terminal.paint(Style.of(result.verdict()), Text.padRight(result.verdict().name(), 3)),
            Text.padLeft(Scores.outOf(result), scoreWidth),
            Text.padLeft(slowest.map(ms -> ms + " ms").orElse("-"), 8),
            Text.padLeft(peak.map(GradeReport::mebibytes).orElse("-"), 8));
    String note =
        tests.stream().anyMatch(TestResult::cached)
            ? GAP + terminal.paint(Style.FAINT, TerminalMessage.CACHED.with())
            : "";
    if (tests.size() > TestLetters.MAX_LETTERS) {
      return List.of(row + GAP + TestLetters.tally(tests) + note);
    }
    int room = terminal.width() - nameWidth - scoreWidth - FIXED_WIDTH;
    if (letters.width() <= (terminal.interactive() ? room : Math.max(room, MIN_INLINE_WIDTH))) {
      return List.of(row + GAP + letters.lines(tests, letters.width()).get(0) + note);
    }
    List<String> lines = new ArrayList<>(List.of(row + note));
    letters
        .lines(tests, terminal.width() - INDENT.length())
        .forEach(line -> lines.add(INDENT + line));
    return lines;
  }

  private static String mebibytes(long kibibytes) {
    return (kibibytes + 512) / 1024 + " MiB";
  }
}
