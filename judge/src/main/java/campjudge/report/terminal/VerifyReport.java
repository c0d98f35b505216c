package campjudge.report.terminal;

import campjudge.author.verify.Verified;
import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.author.verify.Verified.Validation;
import campjudge.grade.SubmissionResult;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.TestCase;
import campjudge.problem.setter.SampleSubmission;
import campjudge.report.Scores;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** A problem's outcome and the quality of its tests, then any surprises and what was not run. */
public final class VerifyReport {
  private static final int MAX_FINDINGS = 8;
  private static final int MAX_WIDTH = 400;

  private final Terminal terminal;
  private final List<String> lines = new ArrayList<>();

  private VerifyReport(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void print(PrintStream out, Terminal terminal, Verified verified) {
    var report = new VerifyReport(terminal);
    report.addSummary(verified);
    if (!verified.problem().guesses().isEmpty()) {
      report.lines.add(
          "  " + terminal.paint(Style.YELLOW, Message.clauses(verified.problem().guesses())));
    }
    report.lines.addAll(VerifyQuality.lines(terminal, verified));
    verified
        .validators()
        .forEach(
            validator -> report.add(validator.name(), validator.status(), validator.findings()));
    verified.submissions().forEach(report::add);
    out.println(String.join("\n", report.lines));
  }

  private void addSummary(Verified verified) {
    long validators =
        verified.validators().stream()
            .map(Validation::status)
            .filter(status -> status != Status.NOT_RUN)
            .count();
    long submissions =
        verified.submissions().stream().filter(trial -> trial.result() != null).count();
    String outcome =
        validators + submissions == 0
            ? terminal.line(TerminalMessage.NOTHING_TO_VERIFY.with())
            : switch (verified.status()) {
              case AS_EXPECTED, NOT_RUN ->
                  terminal.paint(Style.GREEN, TerminalMessage.AS_EXPECTED.with());
              case UNEXPECTED -> terminal.paint(Style.RED, TerminalMessage.NOT_AS_EXPECTED.with());
              case JUDGE_ERROR -> terminal.paint(Style.MAGENTA, TerminalMessage.JUDGE_ERROR.with());
            };
    lines.add(
        terminal.words(
            TerminalMessage.VERIFIED.with(
                terminal.paint(Style.BOLD, Text.safe(verified.problem().name())),
                outcome,
                TestCase.distinct(verified.problem().tests()).size(),
                validators,
                submissions)));
  }

  private void add(Trial trial) {
    SampleSubmission sample = trial.sample();
    SubmissionResult result = trial.result();
    if (result == null) {
      add(sample.name(), trial.status(), trial.findings());
      return;
    }
    String got =
        terminal.paint(Style.of(result.verdict()), result.verdict().name())
            + " "
            + Scores.outOf(result);
    Message outcome = CommonMessage.ABOUT.with(Text.safe(sample.name()), got);
    if (trial.status() != Status.AS_EXPECTED) {
      lines.add("  " + terminal.words(outcome));
      if (trial.status() == Status.UNEXPECTED) {
        addFindings(trial.findings());
      }
      FailureExplanation.of(terminal, result).forEach(line -> lines.add("    " + line));
    } else if (sample.expected().isEmpty() && sample.claims().isEmpty()) {
      lines.add("  " + terminal.words(TerminalMessage.NOTHING_PROMISED.with(outcome)));
    }
    trial
        .unconfirmed()
        .forEach(
            phrase ->
                lines.add(
                    "  " + terminal.line(TerminalMessage.UNCONFIRMED.with(sample.name(), phrase))));
  }

  private void add(String name, Status status, List<Message> findings) {
    if (status == Status.NOT_RUN) {
      lines.add(
          "  " + terminal.paint(Style.FAINT, TerminalMessage.NOT_RUN.with(name, findings.get(0))));
    } else if (status != Status.AS_EXPECTED) {
      lines.add("  " + terminal.line(CommonMessage.ABOUT.with(name, "")).stripTrailing());
      addFindings(findings);
    }
  }

  private void addFindings(List<Message> findings) {
    List<String> all =
        Text.safeLines(terminal.words(Message.joined(CommonMessage.LINES, findings)));
    all.stream()
        .limit(MAX_FINDINGS)
        .forEach(line -> lines.add("    " + Text.truncate(line, MAX_WIDTH)));
    if (all.size() > MAX_FINDINGS) {
      lines.add("    " + terminal.line(TerminalMessage.MORE_LINES.with(all.size() - MAX_FINDINGS)));
    }
  }
}
