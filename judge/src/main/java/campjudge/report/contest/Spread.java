package campjudge.report.contest;

import campjudge.grade.SubmissionResult;
import campjudge.report.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Some students' scores, in ascending order. */
public record Spread(List<Double> scores) {
  private static final int BANDS = 5;
  private static final String NONE = "–";

  /** The students in one range of scores. */
  public record Band(String label, String shade, long count) {}

  public Spread {
    scores = scores.stream().sorted().toList();
  }

  public String best() {
    return scores.isEmpty() ? NONE : Scores.brief(highest());
  }

  public String mean() {
    return scores.isEmpty()
        ? NONE
        : Scores.brief(scores.stream().mapToDouble(score -> score).sum() / scores.size());
  }

  public String median() {
    int count = scores.size();
    return count == 0
        ? NONE
        : Scores.brief((scores.get((count - 1) / 2) + scores.get(count / 2)) / 2);
  }

  /** Nought and the top score have bands of their own. Without a maximum, the best is the top. */
  public List<Band> bands(double maximum) {
    double top = Double.isFinite(maximum) ? maximum : highest();
    List<Band> bands = new ArrayList<>(List.of(new Band("0", "zero", count(score -> score <= 0))));
    if (top > 0) {
      for (int band = 1; band <= BANDS; band++) {
        double from = SubmissionResult.rounded(top * (band - 1) / BANDS);
        double below = band == BANDS ? top : SubmissionResult.rounded(top * band / BANDS);
        bands.add(
            new Band(
                "<" + Scores.brief(below),
                band > 3 ? "high" : "low",
                count(score -> score > 0 && score >= from && score < below)));
      }
      bands.add(new Band(Scores.brief(top), "full", count(score -> score >= top)));
    }
    return bands;
  }

  private double highest() {
    return scores.isEmpty() ? 0 : scores.get(scores.size() - 1);
  }

  private long count(Predicate<Double> within) {
    return scores.stream().filter(within).count();
  }
}
