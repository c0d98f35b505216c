package campjudge.web.data;

import campjudge.grade.GroupResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stored submission, without its text and its tests.
 *
 * @param wanted which grading of it is due: 1 at first, and one more for each rejudge
 * @param waiting whether that grading has yet to finish
 * @param mark the latest result; null until there is one
 * @param rejudgeFault why the latest rejudge failed, which left the earlier mark in place; for the
 *     coach only
 */
public record Attempt(
    long id,
    Account author,
    String problem,
    @Nullable Long round,
    Instant created,
    String fileName,
    int wanted,
    boolean waiting,
    @Nullable Mark mark,
    @Nullable Message rejudgeFault) {
  /** A verdict and a score, with the subtasks that add up to it, if there are any. */
  public record Mark(Verdict verdict, double score, double maxScore, List<GroupResult> subtasks) {
    public Mark(Verdict verdict, double score, double maxScore) {
      this(verdict, score, maxScore, List.of());
    }
  }

  public Attempt withoutMark() {
    return new Attempt(id, author, problem, round, created, fileName, wanted, false, null, null);
  }
}
