package campjudge.report.terminal;

import campjudge.check.Difference;
import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.language.SourceLine;
import campjudge.practice.stress.Counterexample;
import campjudge.report.Shown;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that tell a student why a submission failed. */
final class FailureExplanation {
  private static final int LABEL_WIDTH = 10;
  private static final int MAX_COMPILER_LINES = 40;
  private static final int MAX_BLOCK_LINES = 15;
  private static final int MAX_LINE_WIDTH = 400;

  private final Terminal terminal;
  private final List<String> lines = new ArrayList<>();

  private FailureExplanation(Terminal terminal) {
    this.terminal = terminal;
  }

  static List<String> of(Terminal terminal, SubmissionResult result) {
    FailureExplanation explanation = new FailureExplanation(terminal);
    Shown.firstFailure(result)
        .ifPresentOrElse(
            explanation::explain,
            () ->
                explanation.lines.addAll(
                    shortened(Shown.words(result.reason()), MAX_COMPILER_LINES)));
    return explanation.lines;
  }

  static List<String> of(Terminal terminal, Counterexample example) {
    var explanation = new FailureExplanation(terminal);
    explanation.addSite(example.result().evidence());
    explanation.add("input", block(example.input()));
    explanation.add("expected", block(example.answer()));
    if (example.output() != null) {
      explanation.add("got", block(example.output()));
    }
    explanation.add("stderr", shortened(example.result().evidence().errors(), MAX_BLOCK_LINES));
    return explanation.lines;
  }

  private static List<String> block(String text) {
    return text.isBlank() ? List.of("(nothing)") : shortened(text, MAX_BLOCK_LINES);
  }

  private void addSite(Evidence evidence) {
    SourceLine site = evidence.crashSite();
    if (site != null) {
      add("at", shortened(site.file() + ":" + site.number() + ":  " + site.text().strip(), 1));
    }
  }

  private void explain(TestResult test) {
    String message = test.reason().isEmpty() ? test.verdict().name() : Shown.words(test.reason());
    lines.add(terminal.paint(Style.BOLD, Text.safe(test.name()) + ":") + " " + Text.safe(message));
    Evidence evidence = test.evidence();
    addSite(evidence);
    Difference difference = evidence.difference();
    if (difference != null) {
      add("expected", List.of(excerpt(Style.GREEN, difference.expected())));
      add("got", List.of(excerpt(Style.RED, difference.actual())));
    }
    String input = evidence.input();
    if (input != null) {
      add("input", shortened(input, MAX_BLOCK_LINES));
    }
    add("stderr", shortened(evidence.errors(), MAX_BLOCK_LINES));
  }

  private String excerpt(Style style, @Nullable String text) {
    if (text == null || text.isEmpty()) {
      return terminal.paint(Style.FAINT, text == null ? "(end of output)" : "(empty line)");
    }
    boolean hiddenSpaces = text.startsWith(" ") || text.endsWith(" ");
    return terminal.paint(style, Text.safe(hiddenSpaces ? '"' + text + '"' : text));
  }

  private void add(String label, List<String> block) {
    for (int i = 0; i < block.size(); i++) {
      String margin = Text.padRight(i == 0 ? label : "", LABEL_WIDTH);
      lines.add("  " + (i == 0 ? terminal.paint(Style.FAINT, margin) : margin) + block.get(i));
    }
  }

  private static List<String> shortened(String text, int maxLines) {
    List<String> all = Text.safeLines(text);
    List<String> kept = new ArrayList<>();
    int count = all.size() == maxLines + 1 ? all.size() : maxLines;
    all.stream().limit(count).forEach(line -> kept.add(Text.truncate(line, MAX_LINE_WIDTH)));
    if (all.size() > count) {
      kept.add("… " + (all.size() - count) + " more lines");
    }
    return kept;
  }
}
