package campjudge.report.terminal;

import campjudge.author.verify.TestQuality;
import campjudge.author.verify.TimeMargin;
import campjudge.author.verify.TimeMargin.Timed;
import campjudge.author.verify.Verified;
import campjudge.author.verify.Verified.Trial;
import campjudge.grade.SubmissionResult;
import campjudge.message.Message;
import campjudge.report.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How good a problem's tests are: the matrix of submissions against tests, and a few findings. */
final class VerifyQuality {

  private static final int MIN_ROOM = 40;
  private static final int MAX_LISTED = 5;
  private static final int MAX_TESTS_NAMED = 10;

  private VerifyQuality() {}

  static List<String> lines(Terminal terminal, Verified verified) {
    List<String> lines = matrix(terminal, verified);
    TestQuality quality = verified.quality();
    addSome(
        terminal,
        lines,
        quality.loneCatches().stream()
            .map(lone -> TerminalMessage.LONE_CATCH.with(lone.test(), lone.submission()))
            .toList());
    addSome(
        terminal,
        lines,
        quality.duplicates().stream()
            .map(tests -> TerminalMessage.SAME_INPUT.with(Message.firstOf(tests, MAX_TESTS_NAMED)))
            .toList());
    if (quality.margin() != null) {
      addSome(terminal, lines, margin(quality.margin()));
    }
    return lines;
  }

  private static List<String> matrix(Terminal terminal, Verified verified) {
    List<SubmissionResult> results =
        verified.submissions().stream().map(Trial::result).filter(Objects::nonNull).toList();
    int nameWidth =
        results.stream().mapToInt(r -> Text.width(Text.safe(r.source()))).max().orElse(0);
    int scoreWidth = results.stream().mapToInt(r -> Scores.outOf(r).length()).max().orElse(0);
    var letters = new TestLetters(terminal, verified.problem());
    List<String> lines = new ArrayList<>();
    for (SubmissionResult result : results) {
      String head =
          "  "
              + Text.padRight(Text.safe(result.source()), nameWidth)
              + "  "
              + Text.padLeft(Scores.outOf(result), scoreWidth)
              + "  ";
      int indent = Text.width(head);
      List<String> rows =
          result.tests().size() > TestLetters.MAX_LETTERS
              ? List.of(TestLetters.tally(result.tests()))
              : letters.lines(result.tests(), Math.max(MIN_ROOM, terminal.width() - indent));
      for (int i = 0; i < rows.size(); i++) {
        lines.add((i == 0 ? head : " ".repeat(indent)) + rows.get(i));
      }
    }
    return lines;
  }

  private static List<Message> margin(TimeMargin margin) {
    List<Message> lines = new ArrayList<>();
    lines.add(TerminalMessage.SLOWEST_ACCEPTED.with(timed(margin.slowestAccepted())));
    if (margin.fastestTooSlow() != null) {
      lines.add(TerminalMessage.FASTEST_TOO_SLOW.with(timed(margin.fastestTooSlow())));
    }
    Message advice =
        margin
            .suggestedMs()
            .map(ms -> TerminalMessage.SUGGESTED_LIMIT.with(ms))
            .orElse(
                (margin.safe() ? TerminalMessage.KEEP_LIMIT : TerminalMessage.NO_SAFE_LIMIT)
                    .with());
    lines.add(
        (margin.safe() ? TerminalMessage.LIMIT_SAFE : TerminalMessage.LIMIT_TOO_CLOSE)
            .with(margin.limitMs(), advice));
    return lines;
  }

  private static Message timed(Timed run) {
    return (run.over() ? TerminalMessage.TIMED_OVER : TerminalMessage.TIMED)
        .with(run.cpuMs(), run.submission(), run.test());
  }

  private static void addSome(Terminal terminal, List<String> lines, List<Message> findings) {
    findings.stream().limit(MAX_LISTED).forEach(line -> lines.add("  " + terminal.line(line)));
    if (findings.size() > MAX_LISTED) {
      lines.add(
          "  " + terminal.line(TerminalMessage.MORE_IN_JSON.with(findings.size() - MAX_LISTED)));
    }
  }
}
