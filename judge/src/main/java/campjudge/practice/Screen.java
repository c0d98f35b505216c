package campjudge.practice;

import campjudge.check.Judgement;
import campjudge.execute.QuickRunner;
import campjudge.language.Allowance;
import campjudge.language.Source;
import campjudge.language.WarmProcess.Result;
import campjudge.problem.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sorts out, fast, the inputs that are not worth a trial in the {@link Lab}. One thread's only. */
final class Screen implements AutoCloseable {
  private final Lab lab;
  private final List<QuickRunner> opened = new ArrayList<>();
  private final List<QuickRunner> validators = new ArrayList<>();
  private @Nullable QuickRunner reference;
  private @Nullable QuickRunner submission;

  Screen(Lab lab) {
    this.lab = lab;
  }

  /** A runner that closes with this screen. */
  QuickRunner open(Source source, Allowance allowance) throws IOException, InterruptedException {
    QuickRunner runner = lab.shop.machine().quickRunner(source, allowance, lab.shop.stayWarm());
    opened.add(runner);
    return runner;
  }

  boolean seemsValid(byte[] input) throws IOException, InterruptedException {
    for (int i = 0; i < lab.validators.size(); i++) {
      Lab.InputCheck check = lab.validators.get(i);
      if (i == validators.size()) {
        validators.add(open(check.source(), lab.toolAllowance()));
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
    Rules rules = lab.staged.problem().rules();
    if (rules.inputFile() != null
        || rules.outputFile() != null
        || rules.mayWriteFiles()
        || lab.model.files() != null) {
      return Impression.SUSPECT;
    }
    if (reference == null || submission == null) {
      reference = open(lab.reference, lab.toolAllowance());
      submission = open(lab.submission, lab.allowance());
    }
    Result answer = reference.run(lab.model.arguments(), input);
    if (!Objects.equals(answer.exitStatus(), 0)) {
      return Impression.REFERENCE_FAILS;
    }
    Result actual = submission.run(lab.model.arguments(), input);
    return Objects.equals(actual.exitStatus(), 0)
            && isRight(input, actual.output(), answer.output())
        ? Impression.PASSES
        : Impression.SUSPECT;
  }

  private boolean isRight(byte[] input, Path output, Path answer)
      throws IOException, InterruptedException {
    return Files.mismatch(output, answer) < 0
        || lab.shop.machine().check(lab.modelTask(), input, answer, output)
            instanceof Judgement.Accepted;
  }

  @Override
  public void close() throws IOException {
    for (QuickRunner runner : opened) {
      runner.close();
    }
  }
}
