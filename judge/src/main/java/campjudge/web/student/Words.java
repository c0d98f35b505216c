package campjudge.web.student;

import campjudge.problem.NamedFile;
import campjudge.report.Phrase;
import campjudge.web.http.Request;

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

  public static String problemPath(String name) {
    return "/problems/" + Request.segment(name);
  }
}
