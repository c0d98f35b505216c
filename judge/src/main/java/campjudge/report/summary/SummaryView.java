package campjudge.report.summary;

import campjudge.contest.summary.GradedContest;
import campjudge.contest.summary.GradedContest.Appeal;
import campjudge.contest.summary.GradedContest.Result;
import campjudge.contest.summary.Summary;
import campjudge.contest.summary.Summary.Row;
import campjudge.message.Message;
import campjudge.report.AdjustedScore;
import campjudge.report.Scores;
import campjudge.report.Shown;
import campjudge.report.contest.Spread;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** A summary with the figures that its pages, sheets and terminal table share. */
public record SummaryView(Summary summary, List<Column> columns) {
  /**
   * A contest.
   *
   * @param spread leaves out the absent, and scores that are only lower bounds
   * @param top the maximum or, without one, the highest score
   */
  public record Column(GradedContest contest, Spread spread, OptionalDouble mean, double top) {
    static Column of(GradedContest contest) {
      var spread =
          new Spread(
              contest.results().stream()
                  .filter(result -> !result.lowerBound())
                  .map(Result::score)
                  .toList());
      return new Column(
          contest,
          spread,
          spread.scores().stream().mapToDouble(score -> score).average(),
          Double.isFinite(contest.maximum())
              ? contest.maximum()
              : contest.results().stream().mapToDouble(Result::score).max().orElse(0));
    }

    public int present() {
      return contest.results().size();
    }

    /** The class that colours a score. */
    public String shade(Result result) {
      return result.lowerBound() ? "JE" : Shown.shade(share(result.score()));
    }

    /** From 0 to 1. */
    public double share(double score) {
      return top > 0 ? Math.max(0, Math.min(1, score / top)) : 0;
    }

    /** From 0 for the first to 1 for the last. */
    private double place(Result result) {
      return Math.min(1, (result.rank() - 1.0) / Math.max(1, present() - 1));
    }
  }

  /** A rank on a chart, in percent of its width and height. */
  public record Point(String x, String y, Result result) {}

  public SummaryView(Summary summary) {
    this(summary, summary.contests().stream().map(Column::of).toList());
  }

  /** Of those who attended anything, and whose totals are known. */
  public Spread totals() {
    return new Spread(
        summary.ranking().stream()
            .filter(row -> row.attendance() > 0 && !row.isLowerBound())
            .map(Row::total)
            .toList());
  }

  /** The student's rank in each contest attended, the first at the top. */
  public List<Point> ranks(Row row, int topMargin) {
    List<Point> points = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      Optional<Result> result = row.results().get(i);
      if (result.isPresent()) {
        points.add(
            new Point(
                inPercent(100 * (i + 0.5) / columns.size()),
                inPercent(topMargin + (88 - topMargin) * columns.get(i).place(result.get())),
                result.get()));
      }
    }
    return points;
  }

  /** How far up the class the student has come, from the first contest attended to the last. */
  public double climb(Row row) {
    List<Double> places = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      row.results().get(i).map(columns.get(i)::place).ifPresent(places::add);
    }
    return places.isEmpty() ? 0 : places.get(0) - places.get(places.size() - 1);
  }

  /** Each adjustment of the student's scores, with its reason. */
  public List<Message> appeals(Row row) {
    List<Message> appeals = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      for (Appeal appeal : row.results().get(i).map(Result::appeals).orElse(List.of())) {
        appeals.add(
            SummaryViewMessage.APPEAL.with(
                columns.get(i).contest().title(),
                appeal.problem(),
                AdjustedScore.explain(appeal.adjustment())));
      }
    }
    return appeals;
  }

  public static String score(Result result) {
    return bounded(result.lowerBound(), result.score())
        + (result.appeals().isEmpty() ? "" : AdjustedScore.MARK);
  }

  public static String total(Row row) {
    return bounded(row.isLowerBound(), row.total()) + (row.isAdjusted() ? AdjustedScore.MARK : "");
  }

  public static String mean(Row row) {
    return shown(row, row.mean(), "");
  }

  public String percent(Row row) {
    return shown(row, summary.percent(row), "%");
  }

  private static String shown(Row row, OptionalDouble figure, String unit) {
    return figure.isPresent() ? bounded(row.isLowerBound(), figure.getAsDouble()) + unit : "–";
  }

  private static String bounded(boolean lowerBound, double score) {
    return (lowerBound ? "≥ " : "") + Scores.brief(score);
  }

  private static String inPercent(double value) {
    return String.format(Locale.ROOT, "%.1f%%", value);
  }
}
