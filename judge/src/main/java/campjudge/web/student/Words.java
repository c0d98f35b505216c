package campjudge.web.student;

import campjudge.language.Language;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import campjudge.web.http.Request;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** How the students' templates put things. */
public final class Words {
  public static final Phrase MY_SUBMISSIONS = new Phrase("My submissions", "我的提交");
  public static final Phrase PROBLEM = new Phrase("Problem", "题目");
  public static final Phrase OUTPUT = new Phrase("Output", "输出");
  public static final Phrase REJUDGE_FAILED =
      new Phrase("A rejudge failed, so the earlier result stands.", "重测失败，保留之前的结果。");
  public static final Phrase SOURCE_TOO_LARGE =
      new Phrase("The source is over the limit of 1 MB.", "源程序超过 1 MB 的上限。");
  public static final Phrase INPUT_TOO_LARGE =
      new Phrase("The input is over the limit of 256 KB.", "输入超过 256 KB 的上限。");

  public static final Phrase OUTPUT_LIMITS =
      new Phrase(
          "At most 16 MB and 100 files. If you have more, zip them.",
          "最多 16 MB、100 个文件，超出时请打包为 zip。");
  public static final Phrase KIND_CANNOT_RUN =
      new Phrase("A problem of this kind cannot be run on your own input.", "此类题目不支持自测。");

  private Words() {}

  public static String handoutPath(String problem, NamedFile file) {
    return problemPath(problem) + "/handouts/" + Request.segment(file.name()).replace("%2F", "/");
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

  public static String problemPath(String name) {
    return "/problems/" + Request.segment(name);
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
    return range(problem, limits -> limits.timeMs()) + " ms";
  }

  public static String memoryLimit(Problem problem) {
    return range(problem, limits -> limits.memoryBytes() >> 20) + " MiB";
  }

  private static String range(Problem problem, ToLongFunction<Limits> measure) {
    var all = problem.tests().stream().map(TestCase::limits).mapToLong(measure).summaryStatistics();
    return all.getMin() + (all.getMin() == all.getMax() ? "" : "–" + all.getMax());
  }
}
