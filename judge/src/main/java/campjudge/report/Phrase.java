package campjudge.report;

import campjudge.grade.Verdict;
import campjudge.message.Catalogue;
import campjudge.message.Message;
import gg.jte.Content;
import gg.jte.TemplateOutput;
import java.util.ArrayList;
import java.util.List;

/** Words of a page. Both languages are written, and the style sheet shows one. */
public record Phrase(String english, String chinese) implements Content {
  public static final Phrase SCOREBOARD = new Phrase("Scoreboard", "成绩榜");
  public static final Phrase RANK = new Phrase("Rank", "名次");
  public static final Phrase NAME = new Phrase("Name", "姓名");
  public static final Phrase TOTAL = new Phrase("Total", "总分");
  public static final Phrase SOLVED = new Phrase("Solved", "通过");
  public static final Phrase PENALTY = new Phrase("Penalty", "罚时");
  public static final Phrase NOTES = new Phrase("Notes", "备注");
  public static final Phrase STUDENTS = new Phrase("Students", "人数");
  public static final Phrase PROBLEMS = new Phrase("Problems", "题目");
  public static final Phrase BEST = new Phrase("Highest", "最高分");
  public static final Phrase MEAN = new Phrase("Mean", "平均分");
  public static final Phrase MEDIAN = new Phrase("Median", "中位数");
  public static final Phrase HANDED_IN = new Phrase("Handed in", "提交");
  public static final Phrase NOTHING = new Phrase("Nothing handed in", "未提交");
  public static final Phrase DISTRIBUTION = new Phrase("Students by score", "各分数段人数");
  public static final Phrase FAILURES =
      new Phrase("Students who did not pass each test", "各测试点未通过人数");
  public static final Phrase HARDEST = new Phrase("Failed most often:", "出错最多：");
  public static final Phrase TESTS = new Phrase("Tests", "测试点");
  public static final Phrase TEST = new Phrase("Test", "测试点");
  public static final Phrase RESULT = new Phrase("Result", "结果");
  public static final Phrase TIME = new Phrase("Time", "用时");
  public static final Phrase MEMORY = new Phrase("Memory", "内存");
  public static final Phrase MESSAGE = new Phrase("Message", "信息");
  public static final Phrase FIRST_FAILURE = new Phrase("First failure:", "首个未通过的测试点：");
  public static final Phrase CRASH_SITE = new Phrase("At", "出错位置");
  public static final Phrase EXPECTED = new Phrase("Expected", "正确答案");
  public static final Phrase ACTUAL = new Phrase("Got", "程序输出");
  public static final Phrase INPUT = new Phrase("Input", "输入");
  public static final Phrase ERRORS = new Phrase("Standard error", "标准错误");
  public static final Phrase OUTPUT_ENDED = new Phrase("(end of output)", "（输出已结束）");
  public static final Phrase EMPTY_LINE = new Phrase("(empty line)", "（空行）");
  public static final Phrase SOURCE = new Phrase("Source", "源程序");

  private static final Phrase INCOMPLETE =
      new Phrase(
          "JE is a fault of the judge, not of the student. The total may rise, and ranks change, once that work is graded again.",
          "JE 是评测系统的错误，与选手无关。重新评测后，总分可能提高，名次可能变化。");
  private static final Phrase UNSANDBOXED = new Phrase("Graded without the sandbox.", "本次评测未使用沙箱。");

  public static Phrase of(Message message) {
    return new Phrase(Catalogue.ENGLISH.words(message), Catalogue.CHINESE.words(message));
  }

  /** For a page of the server, whose readers have no command line. */
  public static Phrase onServer(Message message) {
    return new Phrase(Catalogue.SERVER.words(message), Catalogue.CHINESE_SERVER.words(message));
  }

  /** What a reader must know before trusting the scores. */
  public static List<Phrase> warnings(boolean judgeError, boolean sandboxed) {
    List<Phrase> warnings = new ArrayList<>();
    if (judgeError) {
      warnings.add(INCOMPLETE);
    }
    if (!sandboxed) {
      warnings.add(UNSANDBOXED);
    }
    return warnings;
  }

  public static Phrase of(Verdict verdict) {
    return switch (verdict) {
      case AC -> new Phrase("Accepted", "通过");
      case WA -> new Phrase("Wrong answer", "答案错误");
      case PA -> new Phrase("Partly right", "部分正确");
      case TLE -> new Phrase("Time limit exceeded", "运行超时");
      case MLE -> new Phrase("Memory limit exceeded", "内存超限");
      case OLE -> new Phrase("Output limit exceeded", "输出超限");
      case RE -> new Phrase("Runtime error", "运行错误");
      case CE -> new Phrase("Compile error", "编译错误");
      case JE -> new Phrase("Judge error", "评测系统错误");
      case SKIP -> new Phrase("Not run", "未运行");
    };
  }

  /** For a file that has no language switch. */
  public String both() {
    return english + " " + chinese;
  }

  @Override
  public void writeTo(TemplateOutput output) {
    // A compiler's long message is written once.
    if (english.equals(chinese)) {
      output.writeUserContent(english);
      return;
    }
    output.writeContent("<span class=\"en\">");
    output.writeUserContent(english);
    output.writeContent("</span><span class=\"zh\">");
    output.writeUserContent(chinese);
    output.writeContent("</span>");
  }
}
