package campjudge.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.Protocol;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Speaks a checker's or an interactor's protocol.
 *
 * @param arguments the problem's own, which follow the protocol's
 * @param fullScore what a Lemon checker is told that the test is worth
 */
public record Terms(Protocol protocol, List<String> arguments, long fullScore) {
  private static final int MAX_FEEDBACK_BYTES = 4096;
  private static final int MAX_MESSAGE = 300;
  private static final String SCORE = "score.txt";
  private static final String MESSAGE = "judgemessage.txt";
  private static final Pattern TESTLIB_RESULT =
      Pattern.compile(
          "(?m)^(?:points (?<points>\\S+)|partially correct \\((?<percent>\\d+)\\)|ok |wrong answer|wrong output format|unexpected eof|FAIL).*");

  /** For an interactor, the output is the file that it may write. */
  public List<String> argumentsFor(Path input, Path output, Path answer, Path feedback) {
    Stream<?> standard =
        switch (protocol) {
          case ICPC -> Stream.of(input, answer, feedback + "/");
          case TESTLIB, POLYGON, POLYGON_PERCENT -> Stream.of(input, output, answer);
          case LEMON ->
              Stream.of(
                  input,
                  output,
                  answer,
                  fullScore,
                  feedback.resolve(SCORE),
                  feedback.resolve(MESSAGE));
          case HUSTOJ -> Stream.of(input, answer, output);
          case QDUOJ -> Stream.of(input, output);
        };
    return Stream.concat(standard.map(String::valueOf), arguments.stream()).toList();
  }

  /** Reads the answer of a program that ended by itself. */
  public Judgement read(String role, int status, String errors, Path feedback) throws IOException {
    Judgement judgement =
        switch (protocol) {
          case ICPC -> icpc(status, feedback);
          case TESTLIB, POLYGON, POLYGON_PERCENT -> testlib(status, errors);
          case LEMON -> status == 0 ? lemon(feedback) : odd(status, "");
          case HUSTOJ, QDUOJ ->
              status == 0
                  ? new Judgement.Accepted()
                  : protocol == Protocol.QDUOJ && status != 1 ? odd(status, errors) : wrong(errors);
        };
    return judgement instanceof Judgement.Failed failed
        ? new Judgement.Failed("the problem's " + role + " " + failed.message())
        : judgement;
  }

  private static Judgement icpc(int status, Path feedback) throws IOException {
    String message =
        feedbackIn(feedback, MESSAGE)
            .filter(text -> !text.isEmpty())
            .orElse(feedbackIn(feedback, "teammessage.txt").orElse(""));
    if (status != 42) {
      return status == 43
          ? wrong(message)
          : new Judgement.Failed("exited with status " + status + ", not 42 or 43" + said(message));
    }
    Optional<String> points = feedbackIn(feedback, SCORE);
    Optional<String> share = feedbackIn(feedback, "score_multiplier.txt");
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

  private Judgement testlib(int status, String errors) {
    MatchResult last =
        TESTLIB_RESULT.matcher(errors).results().reduce((earlier, later) -> later).orElse(null);
    String message = last == null ? errors : last.group();
    // The statuses for partial points collide with all the others, so the message decides.
    String percent = last == null ? null : last.group(2);
    if (percent != null) {
      return protocol == Protocol.POLYGON
          ? new Judgement.Failed(
              "answered with _pc, which has no scale in a Polygon package: use quitp")
          : share(number(percent) / 100, percent, message);
    }
    String points = last == null ? null : last.group(1);
    if (status == 7 && points != null) {
      double amount = number(points);
      if (protocol == Protocol.POLYGON) {
        return amount >= 0
            ? new Judgement.Points(amount, true, oneLine(message))
            : badScore(points);
      }
      return share(
          amount > 1 || protocol == Protocol.POLYGON_PERCENT ? amount / 100 : amount,
          points,
          message);
    }
    return switch (status) {
      case 0 -> new Judgement.Accepted();
      case 1, 2, 4, 8 -> message.startsWith("FAIL") ? odd(status, message) : wrong(message);
      default -> odd(status, message);
    };
  }

  private Judgement lemon(Path feedback) throws IOException {
    String points = feedbackIn(feedback, SCORE).orElse("");
    if (!points.matches("\\d{1,9}(\\.0*)?")) {
      return badScore(points);
    }
    double amount = number(points);
    return share(
        amount >= fullScore ? 1 : amount / fullScore,
        points,
        feedbackIn(feedback, MESSAGE).orElse(""));
  }

  private static Judgement share(double share, String text, String message) {
    if (!(share >= 0 && share <= 1)) {
      return badScore(text);
    }
    return share == 0
        ? wrong(message)
        : share == 1
            ? new Judgement.Accepted()
            : new Judgement.Points(share, false, oneLine(message));
  }

  private static Judgement wrong(String message) {
    return new Judgement.Wrong(
        message.isBlank() ? "rejected, with no reason given" : oneLine(message), null);
  }

  private static Judgement odd(int status, String message) {
    return new Judgement.Failed("exited with status " + status + said(message));
  }

  private static Judgement badScore(String text) {
    return new Judgement.Failed("gave '" + oneLine(text) + "', which is not a valid score");
  }

  private static String said(String message) {
    return message.isBlank() ? "" : ": " + oneLine(message);
  }

  /** NaN unless the text is a decimal number. */
  private static double number(String text) {
    try {
      double value = new BigDecimal(text).doubleValue();
      return Double.isFinite(value) ? value : Double.NaN;
    } catch (NumberFormatException e) {
      return Double.NaN;
    }
  }

  private static Optional<String> feedbackIn(Path folder, String name) throws IOException {
    if (!Files.isRegularFile(folder.resolve(name))) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(folder.resolve(name))) {
      return Optional.of(new String(in.readNBytes(MAX_FEEDBACK_BYTES), UTF_8).strip());
    }
  }

  private static String oneLine(String text) {
    String line = text.strip().replaceAll("\\s*\\R\\s*", " / ");
    return line.length() > MAX_MESSAGE ? line.substring(0, MAX_MESSAGE) + "..." : line;
  }
}
