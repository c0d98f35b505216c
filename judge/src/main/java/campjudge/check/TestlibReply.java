package campjudge.check;

import static campjudge.check.Reply.number;
import static campjudge.check.Reply.oneLine;
import static campjudge.check.Reply.wrong;

import campjudge.message.Message;
import campjudge.problem.Protocol;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a testlib reply. The exit status is not enough, since {@code _pc(N)} exits with N and
 * points are only in the text; and the text may echo the contestant. So the report file decides if
 * there is one. Otherwise a verdict in the text counts if it agrees with the status and is not in
 * the contestant's output, and where doubt remains, the lowest reading counts.
 */
final class TestlibReply {
  private static final Pattern VERDICT =
      Pattern.compile(
          "points ([-+.\\deE]+)|partially correct \\((\\d{1,9})\\)|(\\bok\\b)|(FAIL)|wrong answer|wrong output format|unexpected eof");
  private static final int POINTS = 1;
  private static final int PERCENT = 2;
  private static final int OK = 3;
  private static final int FAIL = 4;
  private static final Pattern REPORT =
      Pattern.compile(
          "<result outcome = \"([a-z-]+)\"(?: (?:pctype|points) = \"([^\"]*)\")?>([^<]*)");
  private static final Pattern DIRECTIVES =
      Pattern.compile("(?dm)^\\h*(?:(?:status|score)\\(\\d+\\)\\h*){1,8}");
  private static final Pattern SCORE = Pattern.compile("score\\((\\d+)\\)");
  private static final Pattern STATUS = Pattern.compile("status\\(([1-7]|31)\\)");

  /** Each search reads the whole output, so only so many texts are looked for. */
  private static final int MAX_SEARCHES = 16;

  private final CheckerProtocol call;
  private final Reply reply;
  private final Map<String, Boolean> echoes = new HashMap<>();

  /** Lemon, Hydro and UOJ never look at the exit status. */
  private final boolean messageDecides;

  TestlibReply(CheckerProtocol call, Reply reply) {
    this.call = call;
    this.reply = reply;
    messageDecides =
        call.protocol() == Protocol.LEMON_TESTLIB
            || call.protocol() == Protocol.HYDRO_TESTLIB
            || call.protocol() == Protocol.UOJ;
  }

  Judgement read() throws IOException {
    Matcher report = REPORT.matcher(reply.file(CheckerProtocol.REPORT).orElse(""));
    if (report.find()) {
      return fromReport(report);
    }
    Judgement judgement = fromErrors();
    return call.testlib() == TestlibUse.HYDRO_SCORES && !(judgement instanceof Judgement.Failed)
        ? withHydroScore(judgement)
        : judgement;
  }

  private Judgement fromReport(MatchResult report) {
    String line =
        switch (report.group(1)) {
              case "accepted" -> "ok ";
              case "wrong-answer" -> "wrong answer ";
              case "presentation-error" -> "wrong output format ";
              case "unexpected-eof" -> "unexpected eof ";
              case "partially-correct" -> "partially correct (" + report.group(2) + ") ";
              // The message starts with the number.
              case "points" -> "points ";
              default -> "FAIL ";
            }
            + report
                .group(3)
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&quot;", "\"")
                .replace("&amp;", "&");
    Matcher verdict = VERDICT.matcher(line);
    return verdict.lookingAt()
            && (messageDecides || reply.status() != 0 || agreesWithStatus(verdict))
        ? meaning(verdict, oneLine(line))
        : reply.oddStatus(oneLine(line));
  }

  private Judgement fromErrors() throws IOException {
    String errors = reply.errors();
    List<MatchResult> all = VERDICT.matcher(errors).results().toList();
    List<MatchResult> agreeing = all.stream().filter(this::agreesWithStatus).toList();
    List<MatchResult> own = withoutEchoes(agreeing);
    List<MatchResult> startingLines =
        own.stream()
            .filter(at -> at.start() == 0 || errors.charAt(at.start() - 1) == '\n')
            .toList();
    if (!startingLines.isEmpty()) {
      return lowest(startingLines.stream().map(this::meaning));
    }
    boolean mayOverrule = reply.status() == 0 || (messageDecides && reply.judged() != null);
    if (mayOverrule
        && !all.isEmpty()
        && all.get(0).start() == 0
        && !withoutEchoes(all.subList(0, 1)).isEmpty()) {
      return meaning(all.get(0));
    }
    // The program's own verdict may be in the part of a long text that was left out.
    List<MatchResult> doubtful = !own.isEmpty() || errors.contains("\n[...]\n") ? own : agreeing;
    Optional<Judgement> byStatus = byStatus(!doubtful.isEmpty());
    return lowest(Stream.concat(byStatus.stream(), doubtful.stream().map(this::meaning)));
  }

  /** What the exit status means without a message. */
  private Optional<Judgement> byStatus(boolean hasVerdict) {
    return switch (reply.status()) {
      case 0 -> Optional.of(hasVerdict ? new Judgement.Accepted() : silentSuccess());
      case 1, 2, 4, 8 -> Optional.of(wrong(reply.text()));
      case 3 -> Optional.of(reply.oddStatus(reply.text()));
      default -> Optional.empty();
    };
  }

  private Judgement silentSuccess() {
    if (reply.printed().matches("0(\\.\\d+)?")) {
      return reply.printedScore();
    }
    if (!messageDecides) {
      return new Judgement.Accepted();
    }
    return reply.errors().isBlank()
        ? new Judgement.Failed(CheckMessage.NO_VERDICT.with(reply.role()))
        : wrong(oneLine(reply.errors()));
  }

  private boolean agreesWithStatus(MatchResult verdict) {
    int status = reply.status();
    if (verdict.group(PERCENT) != null) {
      // With TESTSYS defined, testlib adds 50.
      int percent = Integer.parseInt(verdict.group(PERCENT));
      return status == percent % 256 || status == (percent + 50) % 256;
    }
    if (verdict.group(POINTS) != null) {
      return status == 7;
    }
    if (verdict.group(OK) != null) {
      return status == 0;
    }
    return verdict.group(FAIL) != null
        ? status == 3
        : status == 1 || status == 2 || status == 4 || status == 8;
  }

  private List<MatchResult> withoutEchoes(List<MatchResult> found) throws IOException {
    List<MatchResult> own = new ArrayList<>();
    for (MatchResult match : found) {
      if (!echoes.containsKey(match.group()) && echoes.size() < MAX_SEARCHES) {
        echoes.put(match.group(), reply.mayEcho(match.group()));
      }
      if (!echoes.getOrDefault(match.group(), true)) {
        own.add(match);
      }
    }
    return own;
  }

  private Judgement meaning(MatchResult verdict) {
    return meaning(verdict, oneLine(reply.errors().substring(verdict.start())));
  }

  private Judgement meaning(MatchResult verdict, Message message) {
    if (verdict.group(PERCENT) != null) {
      return percent(verdict.group(PERCENT), message);
    }
    if (verdict.group(POINTS) != null) {
      return quitp(verdict.group(POINTS), message);
    }
    if (verdict.group(OK) != null) {
      return new Judgement.Accepted();
    }
    return verdict.group(FAIL) != null ? reply.oddStatus(message) : wrong(message);
  }

  private Judgement percent(String text, Message message) {
    double amount = number(text);
    return switch (call.protocol()) {
      case POLYGON -> new Judgement.Failed(CheckMessage.PERCENT_WITHOUT_SCALE.with(reply.role()));
      case LEMON_TESTLIB -> reply.share(Math.min(1, amount / 100), text, message);
      case UOJ -> wrong(message);
      case HYDRO_TESTLIB -> quitp(text, message);
      default -> reply.share(amount / 100, text, message);
    };
  }

  private Judgement quitp(String text, Message message) {
    double amount = number(text);
    return switch (call.protocol()) {
      case POLYGON ->
          amount >= 0 ? new Judgement.Points(amount, true, message, null) : reply.badScore(text);
      case UOJ -> reply.share(Math.floor(100 * amount + 0.5) / 100, text, message);
      case POLYGON_PERCENT -> reply.share(amount / 100, text, message);
      case LEMON_TESTLIB -> reply.share(Math.min(1, amount), text, message);
      default -> reply.share(amount > 1 ? amount / 100 : amount, text, message);
    };
  }

  /** Hydro takes these from the start of a line, once it has removed certain verdicts. */
  private Judgement withHydroScore(Judgement plain) throws IOException {
    String message =
        reply
            .errors()
            .replaceFirst(
                "^(wrong answer|wrong output format|partially correct \\(\\d+\\)|points (1|100)(\\.0*)?) ",
                "");
    List<MatchResult> statuses = withoutEchoes(directives(message, STATUS));
    boolean accepted =
        statuses.isEmpty()
            ? plain instanceof Judgement.Accepted
            : statuses.stream().allMatch(status -> status.group(1).equals("1"));
    Judgement unscored =
        statuses.isEmpty()
            ? plain
            : reply.points(worth(plain) * call.fullScore(), accepted, "", oneLine(message));
    List<MatchResult> scores = directives(message, SCORE);
    List<MatchResult> own = withoutEchoes(scores);
    Stream<Judgement> given =
        (own.isEmpty() ? scores : own)
            .stream()
                .map(
                    score ->
                        reply.points(
                            number(score.group(1)), accepted, score.group(), oneLine(message)));
    return lowest(own.isEmpty() ? Stream.concat(Stream.of(unscored), given) : given);
  }

  private static List<MatchResult> directives(String message, Pattern kind) {
    return DIRECTIVES
        .matcher(message)
        .results()
        .flatMap(run -> kind.matcher(run.group()).results())
        .toList();
  }

  private Judgement lowest(Stream<Judgement> readings) {
    return readings
        .min(Comparator.comparingDouble(this::worth))
        .orElseGet(() -> reply.oddStatus(reply.text()));
  }

  private double worth(Judgement judgement) {
    if (judgement instanceof Judgement.Points points) {
      return points.amount() / (points.absolute() ? Math.max(1, call.fullScore()) : 1);
    }
    return judgement instanceof Judgement.Accepted
        ? 1
        : judgement instanceof Judgement.Wrong ? 0 : -1;
  }
}
