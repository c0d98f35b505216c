package campjudge.report.terminal;

import campjudge.contest.similar.SimilarMessage;
import campjudge.contest.similar.Similarities;
import campjudge.contest.similar.Similarities.Pair;
import campjudge.contest.similar.Similarities.Skipped;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.report.contest.SimilarPage;
import java.io.PrintStream;
import java.util.List;

/** The most similar pairs, and what was not compared. The coach's page has the whole lists. */
public final class SimilarReport {
  private static final int MOST_PAIRS = 20;
  private static final int MOST_NAMES = 10;

  private SimilarReport() {}

  public static void print(PrintStream out, Terminal terminal, Similarities found) {
    out.println();
    out.println(terminal.line(SimilarMessage.summary(found)));
    List<Pair> pairs = found.pairs();
    for (Pair pair : pairs.subList(0, Math.min(MOST_PAIRS, pairs.size()))) {
      String percent = Text.padLeft(SimilarPage.percent(pair), 4);
      Message line = SimilarMessage.PAIR.with(percent, pair.problem(), pair.first(), pair.second());
      out.println("  " + terminal.line(line));
    }
    if (pairs.size() > MOST_PAIRS) {
      out.println("  " + terminal.line(SimilarMessage.MORE_PAIRS.with(pairs.size() - MOST_PAIRS)));
    }
    for (Skipped skipped : found.skipped()) {
      List<String> names = skipped.contestants();
      Message who =
          names.size() > MOST_NAMES
              ? SimilarMessage.STUDENTS.with(names.size())
              : CommonMessage.COMMAS.with(names.toArray());
      Message why = SimilarMessage.of(skipped.cause());
      out.println(
          "  " + terminal.line(SimilarMessage.NOT_COMPARED.with(skipped.problem(), why, who)));
    }
  }
}
