package campjudge.report.statement;

import campjudge.language.Language;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Statements;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** How a problem is described to students, on the server and on paper. */
public final class ProblemWords {
  public static final Phrase BATCH = new Phrase("Batch", "传统题");

  private ProblemWords() {}

  /** Its name, if it has no title. */
  public static Phrase title(String name, Statements statements) {
    return statements
        .title()
        .map(title -> new Phrase(title.english(), title.chinese()))
        .orElseGet(() -> new Phrase(name, name));
  }

  /** Empty for the usual kind. */
  public static Optional<Phrase> kind(TaskKind kind) {
    return Optional.ofNullable(
        switch (kind.label()) {
          case "communication" ->
              new Phrase(
                  "Communication, processes: " + kind.processes(), "通信题，进程数：" + kind.processes());
          case "multi-pass" ->
              new Phrase(
                  "Multi-pass, runs for each test: up to " + kind.passes(),
                  "多次运行题，每个测试点最多运行 " + kind.passes() + " 次");
          case "output-only" -> new Phrase("Output-only", "提交答案题");
          case "interactive" -> new Phrase("Interactive", "交互题");
          default -> null;
        });
  }

  public static String language(Language language) {
    return switch (language.name()) {
      case "cpp" -> "C++";
      case "pypy" -> "PyPy";
      default ->
          language.name().substring(0, 1).toUpperCase(Locale.ROOT) + language.name().substring(1);
    };
  }

  public static String timeLimit(Problem problem) {
    return timeLimit(limitsOf(problem));
  }

  public static String timeLimit(List<Limits> tests) {
    return range(tests, Limits::timeMs) + " ms";
  }

  public static String memoryLimit(Problem problem) {
    return memoryLimit(limitsOf(problem));
  }

  public static String memoryLimit(List<Limits> tests) {
    return range(tests, limits -> limits.memoryBytes() >> 20) + " MiB";
  }

  private static List<Limits> limitsOf(Problem problem) {
    return problem.tests().stream().map(TestCase::limits).toList();
  }

  private static String range(List<Limits> tests, ToLongFunction<Limits> measure) {
    var all = tests.stream().mapToLong(measure).summaryStatistics();
    return all.getMin() + (all.getMin() == all.getMax() ? "" : "–" + all.getMax());
  }
}
