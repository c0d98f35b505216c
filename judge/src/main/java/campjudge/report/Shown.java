package campjudge.report;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.contest.Standings.Row;
import campjudge.contest.Totals;
import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.sandbox.Usage;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How templates show results. */
public final class Shown {
  private Shown() {}

  public static String score(double score) {
    return Scores.brief(score);
  }

  /** For a problem that was handed in or adjusted. */
  public static String points(Row row, int column) {
    OptionalDouble points = row.points(column);
    return (points.isPresent() ? score(points.getAsDouble()) : "JE")
        + (row.adjusted(column).isPresent() ? AdjustedScore.MARK : "");
  }

  public static String total(Row row) {
    return (row.hasJudgeError() ? "≥ " : "")
        + score(row.score())
        + (row.isAdjusted() ? AdjustedScore.MARK : "");
  }

  /** What follows a score; empty if there is no maximum. */
  public static String outOf(double maximum) {
    return Double.isFinite(maximum) ? "/ " + score(maximum) : "";
  }

  /** What follows the name of a problem; empty for the usual weight. */
  public static String weight(double weight) {
    return weight == 1 ? "" : "×" + Scores.exact(weight);
  }

  public static String outOf(Stream<Column> columns) {
    return outOf(Totals.sum(columns.mapToDouble(Column::maxPoints)));
  }

  /**
   * Whether a group's score means anything. An ICPC package's samples have one, though its secret
   * tests usually hold all the points.
   */
  public static boolean givesPoints(GroupResult group, SubmissionResult result) {
    if (group.name().equals("sample") || group.name().startsWith("sample/")) {
      return group.maxScore() != 0
          && result.groups().stream()
              .noneMatch(
                  other -> other.name().equals("secret") && other.maxScore() >= result.maxScore());
    }
    return group.maxScore() != 0 || group.score() != 0;
  }

  /** The class that colours a score. */
  public static String shade(SubmissionResult result) {
    if (result.verdict() == Verdict.JE) {
      return "JE";
    }
    if (!Double.isFinite(result.maxScore()) || result.maxScore() == 0) {
      return result.verdict() == Verdict.AC ? "full" : result.score() > 0 ? "low" : "zero";
    }
    return shade(result.score() / result.maxScore());
  }

  /** For a problem that was handed in or adjusted. */
  public static String shade(Row row, int column, double maxPoints) {
    OptionalDouble points = row.points(column);
    if (points.isEmpty() || row.adjusted(column).isEmpty()) {
      return shade(row.entries().get(column).orElseThrow().result());
    }
    return shade(
        Double.isFinite(maxPoints)
            ? points.getAsDouble() / maxPoints
            : Math.signum(points.getAsDouble()) / 2);
  }

  public static String shade(double share) {
    return share >= 1 ? "full" : share >= 0.6 ? "high" : share > 0 ? "low" : "zero";
  }

  /** One line, which is empty if the package left nothing open. */
  public static Phrase guesses(Problem problem) {
    return Phrase.of(Message.clauses(problem.guesses()));
  }

  public static String time(@Nullable Usage usage) {
    return usage == null ? "" : usage.cpuMs() + " ms";
  }

  public static String memory(@Nullable Usage usage) {
    Long kilobytes = usage == null ? null : usage.memoryKb();
    return kilobytes == null ? "" : Math.round(kilobytes / 1024.0) + " MiB";
  }

  /** The test that decided the verdict or, failing that, the first to lose points. */
  public static Optional<TestResult> firstFailure(SubmissionResult result) {
    return result.tests().stream()
        .filter(test -> test.verdict() != Verdict.AC && test.verdict() != Verdict.SKIP)
        .min(Comparator.comparing(test -> test.verdict() != result.verdict()));
  }

  /** The verdicts that a contest's pages use, for a legend. */
  public static Set<Verdict> verdicts(Standings standings) {
    Set<Verdict> verdicts = EnumSet.noneOf(Verdict.class);
    for (Row row : standings.ranking()) {
      for (Entry entry : row.entries().stream().flatMap(Optional::stream).toList()) {
        verdicts.add(entry.result().verdict());
        entry.result().tests().forEach(test -> verdicts.add(test.verdict()));
      }
    }
    return verdicts;
  }
}
