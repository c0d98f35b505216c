package campjudge.report.terminal;

import campjudge.author.verify.TestQuality;
import campjudge.author.verify.TimeMargin;
import campjudge.author.verify.TimeMargin.Timed;
import campjudge.author.verify.Verified;
import campjudge.author.verify.Verified.Trial;
import campjudge.grade.SubmissionResult;
import campjudge.report.Scores;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** How good a problem's tests are: the matrix of submissions against tests, and a few findings. */
final class VerifyQuality {

  private static final int MIN_ROOM = 40;
  private static final int MAX_LISTED = 5;

  private VerifyQuality() {}

  static List<String> lines(Terminal terminal, Verified verified) {
    List<String> lines = matrix(terminal, verified);
    TestQuality quality = verified.quality();
    addSome(
        lines,
        quality.loneCatches().stream()
            .map(lone -> "only " + lone.test() + " catches " + lone.submission())
            .toList());
    addSome(
        lines,
        quality.duplicates().stream()
            .map(tests -> Text.truncate("same input: " + String.join(", ", tests), 200))
            .toList());
    if (quality.margin() != null) {
      addSome(lines, margin(quality.margin()));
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

  private static List<String> margin(TimeMargin margin) {
    List<String> lines = new ArrayList<>();
    lines.add("slowest accepted: " + timed(margin.slowestAccepted()));
    if (margin.fastestTooSlow() != null) {
      lines.add("fastest too slow: " + timed(margin.fastestTooSlow()));
    }
    lines.add(
        "time limit: "
            + margin.limitMs()
            + (margin.safe() ? " ms is safe; " : " ms is too close; ")
            + margin
                .suggestedMs()
                .map(ms -> "suggested " + ms + " ms")
                .orElse(margin.safe() ? "keep it" : "no round limit is safe, so add harder tests"));
    return lines;
  }

  private static String timed(Timed run) {
    return (run.over() ? "over " : "")
        + run.cpuMs()
        + " ms, "
        + run.submission()
        + " on "
        + run.test();
  }

  private static void addSome(List<String> lines, List<String> findings) {
    findings.stream().limit(MAX_LISTED).forEach(line -> lines.add("  " + Text.safe(line)));
    if (findings.size() > MAX_LISTED) {
      lines.add("  … " + (findings.size() - MAX_LISTED) + " more, which --json lists");
    }
  }
}
