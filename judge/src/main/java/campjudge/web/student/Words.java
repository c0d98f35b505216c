package campjudge.web.student;

import campjudge.language.Language;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.report.Phrase;
import campjudge.web.http.Request;
import java.util.Locale;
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

  private Words() {}

  public static String problemPath(String name) {
    return "/problems/" + Request.segment(name);
  }

  public static String language(Language language) {
    return switch (language.name()) {
      case "cpp" -> "C++";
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
