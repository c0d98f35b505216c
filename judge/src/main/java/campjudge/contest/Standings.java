package campjudge.contest;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.problem.Problem;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A graded contest.
 *
 * @param ranking best first, and by name within a rank
 */
public record Standings(
    String title, List<Column> problems, List<Row> ranking, List<Note> notes, boolean sandboxed) {
  /**
   * A problem.
   *
   * @param maxPoints with its weight applied; infinite if it has no maximum
   */
  public record Column(String name, Problem problem, double maxPoints) {}

  /**
   * A contestant.
   *
   * @param score a lower bound if {@link #hasJudgeError}
   * @param entries one for each column; empty where nothing was handed in
   * @param penalty under ICPC rules only
   */
  public record Row(
      int rank,
      String contestant,
      double score,
      List<Optional<Entry>> entries,
      Optional<Penalty> penalty) {
    public boolean hasJudgeError() {
      return entries.stream()
          .flatMap(Optional::stream)
          .anyMatch(entry -> entry.result().verdict() == Verdict.JE);
    }
  }

  /** The minutes that rank those who solved as many problems, and each column's part in them. */
  public record Penalty(long minutes, List<Tries> problems) {}

  /**
   * The tries at one problem, up to and including the one that solved it.
   *
   * @param minute null if none did
   */
  public record Tries(int count, @Nullable Long minute, long penalty) {}

  public boolean hasPenalties() {
    return ranking.stream().anyMatch(row -> row.penalty().isPresent());
  }

  /**
   * A graded submission.
   *
   * @param points its score with the problem's weight applied
   */
  public record Entry(SubmissionResult result, double points, Listing listing) {}

  /** A submission's text, read only when it is shown. */
  public interface Listing {
    List<SourceText> read() throws IOException;
  }

  /** One file of a submission. */
  public record SourceText(String name, String text) {}

  /** A contestant's entries, not yet ranked. */
  public record Sheet(String contestant, List<Optional<Entry>> entries) {
    double score() {
      return Totals.sum(entries.stream().flatMap(Optional::stream).mapToDouble(Entry::points));
    }
  }

  public static List<Row> rank(List<Sheet> sheets) {
    return Ranking.of(
        sheets,
        Comparator.comparingDouble(Sheet::score).reversed(),
        Sheet::contestant,
        (sheet, rank) ->
            new Row(rank, sheet.contestant(), sheet.score(), sheet.entries(), Optional.empty()));
  }
}
