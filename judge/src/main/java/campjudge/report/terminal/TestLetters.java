package campjudge.report.terminal;

import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A submission's tests at a glance: a letter each, samples in lower case, bracketed by subtask or
 * else in groups of ten.
 */
public final class TestLetters {
  /** With more tests than this, a {@link #tally} is shown. */
  static final int MAX_LETTERS = 400;

  private static final int GROUP = 10;

  /** Tests that stand together, from one index up to another. */
  private record Block(int from, int to, String before, String after) {
    int width() {
      return before.length() + to - from + after.length();
    }
  }

  private final Terminal terminal;
  private final List<TestCase> tests;
  private final List<Block> blocks = new ArrayList<>();
  private final String separator;

  public TestLetters(Terminal terminal, Problem problem) {
    this.terminal = terminal;
    tests = problem.tests();
    List<Integer> ends = new ArrayList<>();
    addEnds(problem.scoring(), 0, ends);
    ends = ends.stream().filter(end -> end > 0).distinct().toList();
    boolean subtasks = ends.stream().filter(end -> !tests.get(end - 1).sample()).count() > 1;
    separator = subtasks ? "" : " ";
    int from = 0;
    for (int end : subtasks ? ends : List.of(tests.size())) {
      // A long subtask is several blocks, so that a line can break inside it.
      for (int start = from; start < end; start += GROUP) {
        int to = Math.min(end, start + GROUP);
        blocks.add(
            new Block(
                start, to, subtasks && start == from ? "[" : "", subtasks && to == end ? "]" : ""));
      }
      from = end;
    }
  }

  /** Notes where each group starts and ends, and returns the end of this one. */
  private static int addEnds(Group group, int from, List<Integer> ends) {
    ends.add(from);
    int next = from;
    for (Scored child : group.children()) {
      next = child instanceof Group inner ? addEnds(inner, next, ends) : next + 1;
    }
    ends.add(next);
    return next;
  }

  /** Of all the letters on one line. */
  public int width() {
    return blocks.stream().mapToInt(block -> block.width() + separator.length()).sum()
        - separator.length();
  }

  public List<String> lines(List<TestResult> results, int width) {
    List<String> lines = new ArrayList<>();
    var line = new StringBuilder();
    int used = 0;
    for (Block block : blocks) {
      if (used > 0 && used + block.width() > width) {
        lines.add(line.toString());
        line.setLength(0);
        used = 0;
      }
      line.append(used > 0 ? separator : "").append(block.before());
      for (int i = block.from(); i < block.to(); i++) {
        line.append(letter(results.get(i).verdict(), tests.get(i).sample()));
      }
      line.append(block.after());
      used += block.width() + separator.length();
    }
    lines.add(line.toString());
    return lines;
  }

  private String letter(Verdict verdict, boolean sample) {
    String letter = verdict == Verdict.SKIP ? "-" : verdict.name().substring(0, 1);
    return terminal.paint(Style.of(verdict), sample ? letter.toLowerCase(Locale.ROOT) : letter);
  }

  /** For more tests than anyone could read as letters: "4990 AC, 10 WA". */
  static String tally(List<TestResult> tests) {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    tests.forEach(test -> counts.merge(test.verdict(), 1, Integer::sum));
    return counts.entrySet().stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(Collectors.joining(", "));
  }
}
