package campjudge.check;

import static campjudge.check.Judgements.badScore;
import static campjudge.check.Judgements.number;
import static campjudge.check.Judgements.odd;
import static campjudge.check.Judgements.oneLine;
import static campjudge.check.Judgements.points;
import static campjudge.check.Judgements.printedScore;
import static campjudge.check.Judgements.said;
import static campjudge.check.Judgements.share;
import static campjudge.check.Judgements.wrong;

import java.io.IOException;
import java.util.Optional;

/** Reads the replies of every protocol but testlib's. */
final class Replies {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;

  private Replies() {}

  static Judgement icpc(Reply reply) throws IOException {
    String message = icpcMessage(reply);
    if (reply.status() != ACCEPTED) {
      return reply.status() == REJECTED
          ? wrong(message)
          : new Judgement.Failed(
              "exited with status " + reply.status() + ", not 42 or 43" + said(message));
    }
    Optional<String> points = reply.file(CheckerProtocol.SCORE);
    Optional<String> share = reply.file("score_multiplier.txt");
    if (points.isPresent() && share.isPresent()) {
      return new Judgement.Failed("wrote both score.txt and score_multiplier.txt");
    }
    String text = points.or(() -> share).orElse(null);
    if (text == null) {
      return new Judgement.Accepted();
    }
    double amount = number(text);
    boolean valid = points.isPresent() ? !Double.isNaN(amount) : amount >= 0 && amount <= 1;
    return valid
        ? new Judgement.Points(amount, points.isPresent(), oneLine(message))
        : badScore(text);
  }

  static Judgement hydroKattis(Reply reply) throws IOException {
    if (reply.status() == ACCEPTED) {
      return new Judgement.Accepted();
    }
    String score = reply.file(CheckerProtocol.SCORE).orElse("");
    return reply.status() == REJECTED && !score.isEmpty()
        ? points(number(score), false, score, icpcMessage(reply))
        : icpc(reply);
  }

  private static String icpcMessage(Reply reply) throws IOException {
    String message = reply.file(CheckerProtocol.MESSAGE).orElse("");
    return message.isEmpty() ? reply.file("teammessage.txt").orElse("") : message;
  }

  static Judgement lemon(Reply reply, long fullScore) throws IOException {
    if (reply.status() != 0) {
      return odd(reply.status(), "");
    }
    String score = reply.file(CheckerProtocol.SCORE).orElse(null);
    if (score == null) {
      return new Judgement.Failed("wrote no score to the file that its fifth argument names");
    }
    // Lemon reads one integer, and takes an empty file for 0.
    double points = score.isEmpty() ? 0 : Math.floor(number(score.split("\\s+", 2)[0]));
    return share(
        Math.min(1, points / fullScore), score, reply.file(CheckerProtocol.MESSAGE).orElse(""));
  }

  static Judgement byStatus(Reply reply) {
    if (reply.status() != 0) {
      return wrong(reply.text());
    }
    // Some print their exit status, so a plain 0 is no sign of another protocol.
    return reply.printed().matches("0\\.\\d+") || reply.errors().startsWith("translate:wrong")
        ? printedScore(reply.printed())
        : new Judgement.Accepted();
  }

  static Judgement cms(Reply reply) {
    if (reply.status() != 0) {
      return odd(reply.status(), reply.errors());
    }
    String score = firstLine(reply.printed());
    String message = firstLine(reply.errors());
    return share(
        number(score),
        score,
        switch (message.replaceFirst("^translate:\\s*", "translate:")) {
          case "translate:success" -> "output is correct";
          case "translate:partial" -> "output is partially correct";
          case "translate:wrong" -> "output isn't correct";
          default -> message;
        });
  }

  static Judgement syzoj(Reply reply) {
    return reply.status() != 0
        ? odd(reply.status(), reply.errors())
        : share(number(reply.printed()) / 100, reply.printed(), reply.errors());
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("").strip();
  }
}
