package campjudge.report.terminal;

import campjudge.check.Difference;
import campjudge.grade.Evidence;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.language.SourceLine;
import campjudge.message.CommonMessage;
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
                    explanation.shortened(terminal.words(result.reason()), MAX_COMPILER_LINES)));
    return explanation.lines;
  }

  static List<String> of(Terminal terminal, Counterexample example) {
    var explanation = new FailureExplanation(terminal);
    explanation.addSite(example.result().evidence());
    explanation.add(TerminalMessage.INPUT, explanation.block(example.input()));
    explanation.add(TerminalMessage.EXPECTED, explanation.block(example.answer()));
    if (example.output() != null) {
      explanation.add(TerminalMessage.GOT, explanation.block(example.output()));
    }
    explanation.add(
        TerminalMessage.STDERR,
        explanation.shortened(example.result().evidence().errors(), MAX_BLOCK_LINES));
    return explanation.lines;
  }

  private List<String> block(String text) {
    return text.isBlank()
        ? List.of(terminal.line(TerminalMessage.NOTHING.with()))
        : shortened(text, MAX_BLOCK_LINES);
  }

  private void addSite(Evidence evidence) {
    SourceLine site = evidence.crashSite();
    if (site != null) {
      add(
          TerminalMessage.AT,
          shortened(site.file() + ":" + site.number() + ":  " + site.text().strip(), 1));
    }
  }

  private void explain(TestResult test) {
    String message = test.reason().isEmpty() ? test.verdict().name() : terminal.line(test.reason());
    lines.add(
        terminal.words(
            CommonMessage.ABOUT.with(terminal.paint(Style.BOLD, Text.safe(test.name())), message)));
    Evidence evidence = test.evidence();
    addSite(evidence);
    Difference difference = evidence.difference();
    if (difference != null) {
      add(TerminalMessage.EXPECTED, List.of(excerpt(Style.GREEN, difference.expected())));
      add(TerminalMessage.GOT, List.of(excerpt(Style.RED, difference.actual())));
    }
    String input = evidence.input();
    if (input != null) {
      add(TerminalMessage.INPUT, shortened(input, MAX_BLOCK_LINES));
    }
    add(TerminalMessage.STDERR, shortened(evidence.errors(), MAX_BLOCK_LINES));
  }

  private String excerpt(Style style, @Nullable String text) {
    if (text == null || text.isEmpty()) {
      return terminal.paint(
          Style.FAINT,
          (text == null ? TerminalMessage.END_OF_OUTPUT : TerminalMessage.EMPTY_LINE).with());
    }
    boolean hiddenSpaces = text.startsWith(" ") || text.endsWith(" ");
    return terminal.paint(style, Text.safe(hiddenSpaces ? '"' + text + '"' : text));
  }

  private void add(TerminalMessage label, List<String> block) {
    for (int i = 0; i < block.size(); i++) {
      String margin = Text.padRight(i == 0 ? terminal.line(label.with()) : "", LABEL_WIDTH);
      lines.add("  " + (i == 0 ? terminal.paint(Style.FAINT, margin) : margin) + block.get(i));
    }
  }

  private List<String> shortened(String text, int maxLines) {
    List<String> all = Text.safeLines(text);
    List<String> kept = new ArrayList<>();
    int count = all.size() == maxLines + 1 ? all.size() : maxLines;
    all.stream().limit(count).forEach(line -> kept.add(Text.truncate(line, MAX_LINE_WIDTH)));
    if (all.size() > count) {
      kept.add(terminal.line(TerminalMessage.MORE_LINES.with(all.size() - count)));
    }
    return kept;
  }
}
