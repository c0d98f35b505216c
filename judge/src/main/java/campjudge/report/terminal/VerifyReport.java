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
import campjudge.report.Shown;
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
          "  " + terminal.paint(Style.YELLOW, Text.safe(Shown.guesses(verified.problem()))));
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
            ? "nothing to verify"
            : switch (verified.status()) {
              case AS_EXPECTED, NOT_RUN -> terminal.paint(Style.GREEN, "as expected");
              case UNEXPECTED -> terminal.paint(Style.RED, "not as expected");
              case JUDGE_ERROR -> terminal.paint(Style.MAGENTA, "judge error");
            };
    lines.add(
        terminal.paint(Style.BOLD, Text.safe(verified.problem().name()))
            + ": "
            + outcome
            + " ("
            + String.join(
                ", ",
                Text.count(TestCase.distinct(verified.problem().tests()).size(), "test"),
                Text.count(validators, "validator"),
                Text.count(submissions, "submission"))
            + ")");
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
    String head = "  " + Text.safe(sample.name()) + ": ";
    if (trial.status() != Status.AS_EXPECTED) {
      lines.add(head + got);
      if (trial.status() == Status.UNEXPECTED) {
        addFindings(trial.findings());
      }
      FailureExplanation.of(terminal, result).forEach(line -> lines.add("    " + line));
    } else if (sample.expected().isEmpty() && sample.claims().isEmpty()) {
      lines.add(head + got + "; the package promises nothing for it");
    }
    trial
        .unconfirmed()
        .forEach(
            phrase ->
                lines.add(head + "the message '" + Text.safe(phrase) + "' was not confirmed"));
  }

  private void add(String name, Status status, List<Message> findings) {
    if (status == Status.NOT_RUN) {
      lines.add(
          terminal.paint(
              Style.FAINT, Text.safe("  " + name + ": not run: " + Shown.words(findings.get(0)))));
    } else if (status != Status.AS_EXPECTED) {
      lines.add("  " + Text.safe(name) + ":");
      addFindings(findings);
    }
  }

  private void addFindings(List<Message> findings) {
    List<String> all = Text.safeLines(Shown.words(Message.joined(CommonMessage.LINES, findings)));
    all.stream()
        .limit(MAX_FINDINGS)
        .forEach(line -> lines.add("    " + Text.truncate(line, MAX_WIDTH)));
    if (all.size() > MAX_FINDINGS) {
      lines.add("    … " + Text.count(all.size() - MAX_FINDINGS, "more line"));
    }
  }
}
