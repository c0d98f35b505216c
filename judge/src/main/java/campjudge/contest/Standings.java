package campjudge.contest;

import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.Problem;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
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
  public record Column(String name, Problem problem, double maxPoints, double weight) {
    public Column(String name, Problem problem, double maxPoints) {
      this(name, problem, maxPoints, 1);
    }
  }

  /**
   * A contestant.
   *
   * @param score a lower bound if {@link #hasJudgeError}
   * @param entries one for each column; empty where nothing was handed in
   * @param adjusted by column, where the coach changed the points
   * @param penalty under ICPC rules only
   */
  public record Row(
      int rank,
      String contestant,
      double score,
      List<Optional<Entry>> entries,
      Map<Integer, Adjusted> adjusted,
      Optional<Penalty> penalty) {
    public Optional<Adjusted> adjusted(int column) {
      return Optional.ofNullable(adjusted.get(column));
    }

    public boolean isAdjusted() {
      return !adjusted.isEmpty();
    }

    /**
     * What a problem adds to the score. Empty after a judge error, and if nothing was handed in and
     * nothing adjusted.
     */
    public OptionalDouble points(int column) {
      Optional<Entry> entry = entries.get(column);
      if (entry.isEmpty()) {
        return adjusted(column).stream().mapToDouble(Adjusted::after).findAny();
      }
      return entry.get().result().verdict() == Verdict.JE
          ? OptionalDouble.empty()
          : OptionalDouble.of(entry.get().points());
    }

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
   * @param points its score with the problem's weight applied, and then any adjustments
   */
  public record Entry(SubmissionResult result, double points, Listing listing) {
    public Entry after(Adjusted change) {
      return new Entry(result, change.after(), listing);
    }
  }

  /** A submission's text, read only when it is shown. */
  public interface Listing {
    List<SourceText> read() throws IOException;
  }

  /**
   * One file of a submission.
   *
   * @param warning empty unless the text is garbled
   */
  public record SourceText(String name, String text, Message warning) {
    public SourceText(String name, String text) {
      this(name, text, Message.none());
    }
  }

  /** A contestant's entries, not yet ranked. */
  public record Sheet(
      String contestant, List<Optional<Entry>> entries, Map<Integer, Adjusted> adjusted) {
    public Sheet(String contestant, List<Optional<Entry>> entries) {
      this(contestant, entries, Map.of());
    }

    /** With a column's adjustments, which must all be given at once. */
    Sheet adjusting(int column, double maxPoints, List<Adjustment> adjustments) {
      return Adjusted.of(points(column), maxPoints, adjustments)
          .map(change -> with(column, change))
          .orElse(this);
    }

    private Sheet with(int column, Adjusted change) {
      List<Optional<Entry>> changed = new ArrayList<>(entries);
      changed.set(column, entries.get(column).map(old -> old.after(change)));
      Map<Integer, Adjusted> all = new HashMap<>(adjusted);
      all.put(column, change);
      return new Sheet(contestant, changed, all);
    }

    private double points(int column) {
      Adjusted change = adjusted.get(column);
      return change != null ? change.after() : entries.get(column).map(Entry::points).orElse(0.0);
    }

    double score() {
      return Totals.sum(IntStream.range(0, entries.size()).mapToDouble(this::points));
    }
  }

  public static List<Row> rank(List<Sheet> sheets) {
    return Ranking.of(
        sheets,
        Comparator.comparingDouble(Sheet::score).reversed(),
        Sheet::contestant,
        (sheet, rank) ->
            new Row(
                rank,
                sheet.contestant(),
                sheet.score(),
                sheet.entries(),
                sheet.adjusted(),
                Optional.empty()));
  }
}
