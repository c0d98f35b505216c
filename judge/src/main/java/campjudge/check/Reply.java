package campjudge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.CommonMessage;
import campjudge.message.Message;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that a checker or an interactor left when it ended, and the judgements that its scores and
 * messages can stand for.
 *
 * @param printed the start of its standard output
 * @param errors the start and the end of its standard error
 * @param feedback the folder that it could write to
 * @param judged the contestant's output; null for an interactor
 */
public record Reply(
    int status, String printed, String errors, Path feedback, @Nullable Path judged, Role part) {
  private static final int MAX_BYTES = 4096;
  private static final int MAX_MESSAGE = 300;

  public Reply(int status, String printed, String errors, Path feedback, @Nullable Path judged) {
    this(
        status, printed, errors, feedback, judged, judged == null ? Role.INTERACTOR : Role.CHECKER);
  }

  /** The start of a file that the program may have written. */
  public static Optional<String> startOf(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      return Optional.of(new String(in.readNBytes(MAX_BYTES), UTF_8).strip());
    }
  }

  Optional<String> file(String name) throws IOException {
    return startOf(feedback.resolve(name));
  }

  /** What it said, on whichever stream. */
  Message text() {
    return oneLine(errors.isBlank() ? printed : errors);
  }

  /** Whether the contestant's output is known to hold these words, however they are spaced. */
  boolean mayEcho(String words) throws IOException {
    if (judged == null) {
      return false;
    }
    String pattern =
        Arrays.stream(words.split(" ")).map(Pattern::quote).collect(Collectors.joining("\\s+"));
    try (var output = new Scanner(judged, ISO_8859_1)) {
      return output.findWithinHorizon(pattern, 0) != null;
    }
  }

  Message role() {
    return switch (part) {
      case CHECKER -> CheckMessage.CHECKER.with();
      case INTERACTOR -> CheckMessage.INTERACTOR.with();
      case MANAGER -> CheckMessage.MANAGER.with();
    };
  }

  /**
   * @param text the score as the program gave it
   */
  Judgement share(double share, String text, Message message) {
    if (!(share >= 0 && share <= 1)) {
      return badScore(text);
    }
    if (share == 0) {
      return wrong(message);
    }
    return share == 1
        ? new Judgement.Accepted()
        : new Judgement.Points(share, false, message, null);
  }

  /** For Hydro, which keeps the status apart from the points. */
  Judgement points(double points, boolean accepted, String text, Message message) {
    if (!(points >= 0)) {
      return badScore(text);
    }
    return points == 0 && !accepted
        ? wrong(message)
        : new Judgement.Points(points, true, message, accepted);
  }

  static Judgement wrong(Message message) {
    return new Judgement.Wrong(message.isEmpty() ? CheckMessage.REJECTED.with() : message, null);
  }

  Judgement oddStatus(Message message) {
    return badStatus(CheckMessage.ODD_STATUS, message);
  }

  Judgement badStatus(CheckMessage code, Message message) {
    return new Judgement.Failed(
        Message.joined(CommonMessage.ABOUT, List.of(code.with(role(), status), message)));
  }

  Judgement badScore(String text) {
    return new Judgement.Failed(CheckMessage.BAD_SCORE.with(role(), oneLine(text)));
  }

  Judgement printedScore() {
    return new Judgement.Failed(CheckMessage.PRINTED_SCORE.with(role(), oneLine(printed)));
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

  static Message oneLine(String text) {
    String line = text.strip().replaceAll("\\s*\\R\\s*", " / ");
    return Message.of(line.length() > MAX_MESSAGE ? line.substring(0, MAX_MESSAGE) + "..." : line);
  }
}
