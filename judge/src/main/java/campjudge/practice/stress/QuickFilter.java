package campjudge.practice.stress;

import campjudge.check.Judgement;
import campjudge.execute.QuickRunner;
import campjudge.execute.QuickRunner.Result;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs inputs in warm processes and keeps those that fail, for a {@link FreshTrial} to confirm. For
 * one thread only.
 */
final class QuickFilter implements AutoCloseable {
  private final FreshTrial freshTrial;
  private final List<QuickRunner> opened = new ArrayList<>();
  private final List<QuickRunner> validators = new ArrayList<>();
  private @Nullable QuickRunner reference;
  private @Nullable QuickRunner submission;

  QuickFilter(FreshTrial freshTrial) {
    this.freshTrial = freshTrial;
  }

  /** A runner that closes with this filter. */
  QuickRunner open(Source source, JudgedLimits judgedLimits)
      throws IOException, InterruptedException {
    QuickRunner runner =
        freshTrial.grader.machine().quickRunner(source, judgedLimits, freshTrial.stayWarm);
    opened.add(runner);
    return runner;
  }

  boolean seemsValid(byte[] input) throws IOException, InterruptedException {
    for (int i = 0; i < freshTrial.validators.size(); i++) {
      FreshTrial.InputCheck check = freshTrial.validators.get(i);
      if (i == validators.size()) {
        validators.add(open(check.source(), freshTrial.toolLimits()));
      }
      QuickRunner runner = validators.get(i);
      if (!check.accepts(arguments -> runner.run(arguments, input).exitStatus())) {
        return false;
      }
    }
    return true;
  }

  /** What a quick look at an input shows. */
  enum Impression {
    PASSES,
    REFERENCE_FAILS,
    SUSPECT
  }

  Impression look(byte[] input) throws IOException, InterruptedException {
    Rules rules = freshTrial.open.problem().rules();
    if (rules.inputFile() != null
        || rules.outputFile() != null
        || rules.mayWriteFiles()
        || freshTrial.model.files() != null) {
      return Impression.SUSPECT;
    }
    if (reference == null || submission == null) {
      reference = open(freshTrial.reference, freshTrial.toolLimits());
      submission = open(freshTrial.submission, freshTrial.judgedLimits());
    }
    Result answer = reference.run(freshTrial.model.arguments(), input);
    if (!Objects.equals(answer.exitStatus(), 0)) {
      return Impression.REFERENCE_FAILS;
    }
    Result actual = submission.run(freshTrial.model.arguments(), input);
    return Objects.equals(actual.exitStatus(), 0)
            && isRight(input, actual.output(), answer.output())
        ? Impression.PASSES
        : Impression.SUSPECT;
  }

  private boolean isRight(byte[] input, Path output, Path answer)
      throws IOException, InterruptedException {
    return Files.mismatch(output, answer) < 0
        || freshTrial.open.check(freshTrial.model, freshTrial.submission, input, answer, output)
            instanceof Judgement.Accepted;
  }

  @Override
  public void close() throws IOException {
    for (QuickRunner runner : opened) {
      runner.close();
    }
  }
}
