package campjudge.contest.summary;

import campjudge.contest.Ranking;
import campjudge.contest.Totals;
import campjudge.contest.summary.GradedContest.Result;
import campjudge.message.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The students' totals over several contests.
 *
 * @param contests with distinct titles, and the results of those who were present
 * @param ranking best first, and by name within a rank
 * @param notes how the contests were counted
 * @param nameNotes which names were joined, and which may be one person's
 */
public record Summary(
    List<GradedContest> contests, List<Row> ranking, List<Message> notes, List<Message> nameNotes) {
  /** What a solved ICPC problem is worth beside contests that give points. */
  private static final int POINTS_PER_PROBLEM = 100;

  /**
   * A student.
   *
   * @param penalty in minutes; 0 unless every contest had ICPC rules
   * @param results one for each contest; empty where the student was absent
   */
  public record Row(
      int rank, String contestant, double total, long penalty, List<Optional<Result>> results) {
    private Stream<Result> attended() {
      return results.stream().flatMap(Optional::stream);
    }

    public long attendance() {
      return attended().count();
    }

    public boolean isLowerBound() {
      return attended().anyMatch(Result::lowerBound);
    }

    public boolean isAdjusted() {
      return attended().anyMatch(result -> !result.appeals().isEmpty());
    }

    /** Over the contests that the student attended. */
    public OptionalDouble mean() {
      return attendance() == 0 ? OptionalDouble.empty() : OptionalDouble.of(total / attendance());
    }

    private Row at(int place) {
      return new Row(place, contestant, total, penalty, results);
    }
  }

  /** For names that were typed anew for each contest. */
  public static Summary of(List<GradedContest> given) {
    return of(given, true);
  }

  /** For the names of accounts, each of which is surely one person's. */
  public static Summary ofAccounts(List<GradedContest> given) {
    return of(given, false);
  }

  private static Summary of(List<GradedContest> given, boolean typedNames) {
    boolean allIcpc = given.stream().allMatch(GradedContest::icpc);
    List<String> titles = given.stream().map(GradedContest::title).toList();
    List<GradedContest> contests = new ArrayList<>();
    List<Message> notes = new ArrayList<>();
    for (GradedContest contest : given) {
      String title =
          Collections.frequency(titles, contest.title()) > 1
              ? contest.title() + " #" + (contests.size() + 1)
              : contest.title();
      boolean converted = contest.icpc() && !allIcpc;
      contests.add(contest.counted(title, converted ? POINTS_PER_PROBLEM : 1));
      if (converted) {
        notes.add(SummaryMessage.ICPC_AS_POINTS.with(title, POINTS_PER_PROBLEM));
      }
      if (!Double.isFinite(contest.maximum())) {
        notes.add(SummaryMessage.NO_MAXIMUM.with(title));
      }
    }
    var people = new People(given, contests);
    List<Row> rows = new ArrayList<>();
    for (People.Person person : people.all()) {
      List<Result> attended = person.results().stream().flatMap(Optional::stream).toList();
      rows.add(
          new Row(
              0,
              person.name(),
              Totals.sum(attended.stream().mapToDouble(Result::score)),
              allIcpc ? attended.stream().mapToLong(Result::penalty).sum() : 0,
              person.results()));
    }
    return new Summary(
        contests,
        Ranking.of(
            rows,
            Comparator.comparingDouble(Row::total).reversed().thenComparingLong(Row::penalty),
            Row::contestant,
            Row::at),
        notes,
        typedNames ? people.notes() : List.of());
  }

  /** Whether totals are solved problems, and penalties break their ties. */
  public boolean hasPenalties() {
    return contests.stream().allMatch(GradedContest::icpc);
  }

  public List<Message> allNotes() {
    return Stream.concat(notes.stream(), nameNotes.stream()).toList();
  }

  public boolean hasLowerBound() {
    return ranking.stream().anyMatch(Row::isLowerBound);
  }

  public boolean sandboxed() {
    return contests.stream().allMatch(GradedContest::sandboxed);
  }

  /** Infinite if a contest's is. */
  public double maximum() {
    return Totals.sum(contests.stream().mapToDouble(GradedContest::maximum));
  }

  /** The total as a percentage of the most that the contests which the student attended give. */
  public OptionalDouble percent(Row row) {
    double offered =
        Totals.sum(
            IntStream.range(0, contests.size())
                .filter(i -> row.results().get(i).isPresent())
                .mapToDouble(i -> contests.get(i).maximum()));
    return Double.isFinite(offered) && offered > 0
        ? OptionalDouble.of(100 * row.total() / offered)
        : OptionalDouble.empty();
  }
}
