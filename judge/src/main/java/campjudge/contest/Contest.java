package campjudge.contest;

import campjudge.problem.Problem;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What is to be graded, however its folder was laid out. */
public record Contest(
    String title,
    List<Slot> problems,
    List<Contestant> contestants,
    List<Appeal> appeals,
    List<Note> notes) {
  /** A problem under the name that submissions go by. Its scores are multiplied by the weight. */
  public record Slot(String name, Problem problem, double weight) {
    /** With its weight applied; infinite if it has no maximum. */
    public double maxPoints() {
      return Totals.weighted(weight, problem.scoring().maxScore());
    }
  }

  /** An adjustment of one student's points for one problem. */
  public record Appeal(String contestant, String problem, Adjustment adjustment) {}

  /**
   * One student, who may have handed in nothing.
   *
   * @param encodings of the sources, by problem, where the contest sets one
   */
  public record Contestant(String name, List<HandIn> handIns, Map<String, Charset> encodings) {}

  /**
   * A student's program or outputs for one problem.
   *
   * @param path a source file, or a folder that is one program or holds outputs
   * @param label the path as the coach knows it, relative to the contest's folder
   */
  public record HandIn(String problem, Path path, String label) {}
}
