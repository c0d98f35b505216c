package campjudge.check;

import java.math.BigDecimal;

/** Makes judgements from the scores and messages of checker programs. */
final class Judgements {
  private static final int MAX_MESSAGE = 300;

  private Judgements() {}

  /**
   * @param text the score as the program gave it
   */
  static Judgement share(double share, String text, String message) {
    if (!(share >= 0 && share <= 1)) {
      return badScore(text);
    }
    return share == 0
        ? wrong(message)
        : share == 1
            ? new Judgement.Accepted()
            : new Judgement.Points(share, false, oneLine(message));
  }

  /** For Hydro, which keeps the status apart from the points. */
  static Judgement points(double points, boolean accepted, String text, String message) {
    if (!(points >= 0)) {
      return badScore(text);
    }
    return points == 0 && !accepted
        ? wrong(message)
        : new Judgement.Points(points, true, oneLine(message), accepted);
  }

  static Judgement wrong(String message) {
    return new Judgement.Wrong(
        message.isBlank() ? "rejected, with no reason given" : oneLine(message), null);
  }

  static Judgement odd(int status, String message) {
    return new Judgement.Failed("exited with status " + status + said(message));
  }

  static Judgement badScore(String text) {
    return new Judgement.Failed("gave '" + oneLine(text) + "', which is not a valid score");
  }

  static Judgement printedScore(String text) {
    return new Judgement.Failed(
        "exited with status 0, which accepts, but printed the score "
            + oneLine(text)
            + ": its protocol may be cms or syzoj");
  }

  static String said(String message) {
    return message.isBlank() ? "" : ": " + oneLine(message);
  }

  /** NaN unless the text is a decimal number. */
  static double number(String text) {
    try {
      double value = new BigDecimal(text).doubleValue();
      return Double.isFinite(value) ? value : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  static String oneLine(String text) {
    String line = text.strip().replaceAll("\\s*\\R\\s*", " / ");
    return line.length() > MAX_MESSAGE ? line.substring(0, MAX_MESSAGE) + "..." : line;
  }
}
