package campjudge.report.contest;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Column;
import campjudge.contest.Standings.Entry;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.report.terminal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * How the class did on one problem.
 *
 * @param spread leaves out judge errors, whose scores are unknown
 */
public record ProblemSummary(Column column, List<Entry> entries, Spread spread) {
  private static final int MAX_LABEL = 26;

  /** About as many letters as fit below a printed chart. */
  private static final int LETTERS_ACROSS = 64;

  /**
   * The students who did not pass one test.
   *
   * @param slices by verdict, from the foot of the bar up
   */
  public record Bar(String test, List<Slice> slices) {
    /** A long name keeps its end, which is where tests differ. */
    public String label() {
      int excess = test.codePointCount(0, test.length()) - MAX_LABEL;
      return excess <= 0 ? test : "…" + test.substring(test.offsetByCodePoints(0, excess + 1));
    }

    public int height() {
      return slices.stream().mapToInt(Slice::count).sum();
    }

    int failures() {
      return slices.stream()
          .filter(slice -> slice.verdict() != Verdict.SKIP && slice.verdict() != Verdict.JE)
          .mapToInt(Slice::count)
          .sum();
    }
  }

  /** The students with one verdict, stacked on {@code below} others. */
  public record Slice(Verdict verdict, int below, int count) {}

  public static ProblemSummary of(Standings standings, int column) {
    return new ProblemSummary(
        standings.problems().get(column),
        standings.ranking().stream().flatMap(row -> row.entries().get(column).stream()).toList(),
        new Spread(
            standings.ranking().stream()
                .flatMapToDouble(row -> row.points(column).stream())
                .boxed()
                .toList()));
  }

  public long count(Verdict verdict) {
    return entries.stream().filter(entry -> entry.result().verdict() == verdict).count();
  }

  /**
   * Leaves out programs that did not compile: no test stopped them. Tests are matched by name,
   * since a result may be older than the problem's last edit.
   */
  public List<Bar> bars() {
    Map<String, Map<Verdict, Integer>> byTest = new LinkedHashMap<>();
    column.problem().tests().forEach(test -> byTest.put(test.name(), new EnumMap<>(Verdict.class)));
    for (Entry entry : entries) {
      if (entry.result().verdict() != Verdict.CE) {
        for (TestResult test : entry.result().tests()) {
          byTest
              .computeIfAbsent(test.name(), unused -> new EnumMap<>(Verdict.class))
              .merge(test.verdict(), 1, Integer::sum);
        }
      }
    }
    List<Bar> bars = new ArrayList<>();
    for (Map.Entry<String, Map<Verdict, Integer>> test : byTest.entrySet()) {
      Map<Verdict, Integer> counts = test.getValue();
      counts.remove(Verdict.AC);
      List<Slice> slices = new ArrayList<>();
      int below = 0;
      for (Map.Entry<Verdict, Integer> count : counts.entrySet()) {
        slices.add(new Slice(count.getKey(), below, count.getValue()));
        below += count.getValue();
      }
      bars.add(new Bar(test.getKey(), slices));
    }
    return bars;
  }

  /** Whether the names fit side by side below their bars. A chart of short names may wrap. */
  public static boolean namesFitAcross(List<Bar> bars) {
    int longest = bars.stream().mapToInt(bar -> Text.width(bar.label())).max().orElse(0);
    return longest <= 3 || (longest + 2) * bars.size() <= LETTERS_ACROSS;
  }

  /** The three tests that failed the most students, with how many. */
  public static Message hardest(List<Bar> bars) {
    return Message.list(
        bars.stream()
            .filter(bar -> bar.failures() > 0)
            .sorted(Comparator.comparingInt(Bar::failures).reversed())
            .limit(3)
            .map(bar -> bar.test() + " (" + bar.failures() + ")")
            .toList());
  }
}
