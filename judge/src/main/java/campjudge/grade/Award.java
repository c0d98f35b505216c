package campjudge.grade;

import campjudge.check.Judgement;
import campjudge.problem.Group.CheckerPoints;
import org.jspecify.annotations.Nullable;

/** A test's verdict and score, once its worth is taken into account. */
record Award(Ruling ruling, double score) {
  static Award of(Ruling ruling, @Nullable Judgement judgement, double worth, CheckerPoints rule) {
    if (judgement instanceof Judgement.Points points) {
      return of(points, worth, rule);
    }
    if (ruling.verdict() != Verdict.AC) {
      return new Award(ruling, 0);
    }
    return Double.isFinite(worth)
        ? new Award(ruling, worth)
        : fault("the checker accepted the output but gave it no score");
  }

  private static Award of(Judgement.Points points, double worth, CheckerPoints rule) {
    double amount = points.amount();
    if (rule == CheckerPoints.FORBIDDEN) {
      return fault("the checker gave a score, but the package says that this test takes none");
    }
    if (rule == CheckerPoints.IGNORED) {
      return new Award(new Ruling(Verdict.AC, ""), worth);
    }
    if (rule == CheckerPoints.BOUNDED && amount < 0) {
      return fault("the checker gave " + amount + ", which is below 0");
    }
    if (!Double.isFinite(worth)) {
      return points.absolute()
          ? new Award(new Ruling(Verdict.AC, ""), amount)
          : fault("the checker gave a share of a test that has no maximum score");
    }
    double full = SubmissionResult.rounded(points.absolute() ? worth : 1);
    if (rule == CheckerPoints.BOUNDED && SubmissionResult.rounded(amount) > full) {
      return fault("the checker gave " + amount + ", outside the range from 0 to " + full);
    }
    double score = points.absolute() ? amount : amount * worth;
    if (points.accepted() != null) {
      return new Award(
          new Ruling(points.accepted() ? Verdict.AC : Verdict.PA, points.message()), score);
    }
    if (SubmissionResult.rounded(amount) >= full) {
      return new Award(new Ruling(Verdict.AC, ""), worth);
    }
    if (rule == CheckerPoints.LEMON || (rule == CheckerPoints.HYDRO && !points.absolute())) {
      score = Math.floor(SubmissionResult.rounded(score));
    }
    Verdict verdict = rule == CheckerPoints.LEMON && score <= 0 ? Verdict.WA : Verdict.PA;
    score = Math.max(0, score);
    String share = "the checker gave " + Math.round(100 * amount / full) + "% of the test's points";
    return new Award(
        new Ruling(verdict, points.message().isEmpty() ? share : points.message()), score);
  }

  private static Award fault(String message) {
    return new Award(new Ruling(Verdict.JE, message), 0);
  }
}
