package campjudge.check;

import static campjudge.check.Reply.number;
import static campjudge.check.Reply.oneLine;
import static campjudge.check.Reply.wrong;

import campjudge.message.Message;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the replies of every protocol but testlib's. */
final class Replies {
  private static final int ACCEPTED = 42;
  private static final int REJECTED = 43;
  private static final Pattern PARTIAL = Pattern.compile("(?m)^partial (\\d+)/(\\d+)$");

  private Replies() {}

  static Judgement icpc(Reply reply) throws IOException {
    Message message = icpcMessage(reply);
    if (reply.status() != ACCEPTED) {
      return reply.status() == REJECTED
          ? wrong(message)
          : reply.badStatus(CheckMessage.NOT_ICPC_STATUS, message);
    }
    Optional<String> points = reply.file(CheckerProtocol.SCORE);
    Optional<String> share = reply.file("score_multiplier.txt");
    if (points.isPresent() && share.isPresent()) {
      return new Judgement.Failed(CheckMessage.TWO_SCORES.with(reply.role()));
    }
    String text = points.or(() -> share).orElse(null);
    if (text == null) {
      return new Judgement.Accepted();
    }
    double amount = number(text);
    boolean valid = points.isPresent() ? !Double.isNaN(amount) : amount >= 0 && amount <= 1;
    return valid
        ? new Judgement.Points(amount, points.isPresent(), message, null)
        : reply.badScore(text);
  }

  static Judgement hydroKattis(Reply reply) throws IOException {
    if (reply.status() == ACCEPTED) {
      return new Judgement.Accepted();
    }
    String score = reply.file(CheckerProtocol.SCORE).orElse("");
    return reply.status() == REJECTED && !score.isEmpty()
        ? reply.points(number(score), false, score, icpcMessage(reply))
        : icpc(reply);
  }

  private static Message icpcMessage(Reply reply) throws IOException {
    String message = reply.file(CheckerProtocol.MESSAGE).orElse("");
    return oneLine(message.isEmpty() ? reply.file("teammessage.txt").orElse("") : message);
  }

  static Judgement lemon(Reply reply, long fullScore) throws IOException {
    if (reply.status() != 0) {
      return reply.oddStatus(Message.none());
    }
    String score = reply.file(CheckerProtocol.SCORE).orElse(null);
    if (score == null) {
      return new Judgement.Failed(CheckMessage.NO_SCORE_FILE.with(reply.role()));
    }
    // Lemon reads one integer, and takes an empty file for 0.
    double points = score.isEmpty() ? 0 : Math.floor(number(score.split("\\s+", 2)[0]));
    return reply.share(
        Math.min(1, points / fullScore),
        score,
        oneLine(reply.file(CheckerProtocol.MESSAGE).orElse("")));
  }

  static Judgement byStatus(Reply reply) {
    if (reply.status() != 0) {
      return wrong(reply.text());
    }
    // Some print their exit status, so a plain 0 is no sign of another protocol.
    return reply.printed().matches("0\\.\\d+") || reply.errors().startsWith("translate:wrong")
        ? reply.printedScore()
        : new Judgement.Accepted();
  }

  static Judgement cms(Reply reply) {
    if (reply.status() != 0) {
      return reply.oddStatus(oneLine(reply.errors()));
    }
    String score = firstLine(reply.printed());
    String message = firstLine(reply.errors());
    return reply.share(
        number(score),
        score,
        switch (message.replaceFirst("^translate:\\s*", "translate:")) {
          case "translate:success" -> CheckMessage.CORRECT.with();
          case "translate:partial" -> CheckMessage.PARTLY_CORRECT.with();
          case "translate:wrong" -> CheckMessage.INCORRECT.with();
          default -> oneLine(message);
        });
  }

  static Judgement syzoj(Reply reply) throws IOException {
    Message message = oneLine(reply.errors());
    if (reply.status() != 0) {
      return reply.oddStatus(message);
    }
    if (reply.judged() != null) {
      return reply.share(number(reply.printed()) / 100, reply.printed(), message);
    }
    // An interactor's standard output is taken, so its score is in a file.
    String score = reply.file(CheckerProtocol.SCORE).orElse(null);
    if (score == null) {
      return new Judgement.Failed(CheckMessage.NO_SCORE_FILE.with(reply.role()));
    }
    return number(score) == -1 ? wrong(message) : reply.share(number(score) / 100, score, message);
  }

  static Judgement dmoj(Reply reply) {
    return switch (reply.status()) {
      case 0 -> new Judgement.Accepted();
      case 1 -> wrong(reply.text());
      default -> reply.oddStatus(reply.text());
    };
  }

  static Judgement coci(Reply reply) {
    Matcher partial = PARTIAL.matcher(reply.errors());
    if (reply.status() == 7 && partial.find()) {
      return reply.share(
          number(partial.group(1)) / number(partial.group(2)), partial.group(), reply.text());
    }
    return reply.status() == 2 ? wrong(reply.text()) : dmoj(reply);
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("").strip();
  }
}
