package campjudge.author.verify;

import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.author.verify.Verified.Validation;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.language.JudgedLimits;
import campjudge.language.Outputs;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.Validator;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs a problem's input validators and sample submissions. */
public record Verification(Grader grader) {

  /** Calls {@code progress} as each validator or submission is done. */
  public Verified verify(Problem problem, Runnable progress)
      throws IOException, InterruptedException {
    try (OpenProblem open = grader.openFresh(problem)) {
      List<Validation> validations = new ArrayList<>();
      for (Validator validator : problem.setterFiles().validators()) {
        validations.add(new InputValidation(grader, open).run(validator));
        progress.run();
      }
      List<Trial> trials = tryAll(open, problem.setterFiles().submissions(), progress);
      var quality =
          new TestQuality(
              TestQuality.loneCatches(trials),
              TestQuality.duplicates(problem),
              problem.kind().takesOutputs()
                  ? null
                  : new MarginSearch(grader, open).measure(trials));
      return new Verified(problem, validations, trials, quality);
    }
  }

  List<Trial> tryAll(OpenProblem open, List<SampleSubmission> samples, Runnable progress)
      throws IOException, InterruptedException {
    List<Callable<Trial>> work = new ArrayList<>();
    for (SampleSubmission sample : samples) {
      work.add(
          () -> {
            Trial trial = tryOne(open, sample);
            progress.run();
            return trial;
          });
    }
    return grader.inParallel(work);
  }

  private Trial tryOne(OpenProblem open, SampleSubmission sample)
      throws IOException, InterruptedException {
    if (sample.obstacle() != null) {
      return notRun(sample, sample.obstacle());
    }
    Source source;
    try {
      source = read(open, sample);
    } catch (BadInputException e) {
      return notRun(sample, withoutPath(e, sample.path()));
    }
    SubmissionResult result =
        open.problem().kind().takesOutputs() && !source.holdsOutputs()
            ? gradeOutputsOf(open, sample.name(), open.adapt(source))
            : open.grade(new Submission(sample.name(), source), test -> {});
    if (result.verdict() == Verdict.JE) {
      return new Trial(sample, Status.JUDGE_ERROR, result, List.of(result.reason()), List.of());
    }
    List<Message> mismatches = ExpectedResultCheck.mismatches(sample, result);
    return new Trial(
        sample,
        mismatches.isEmpty() ? Status.AS_EXPECTED : Status.UNEXPECTED,
        result,
        mismatches,
        ExpectedResultCheck.unconfirmed(sample, result));
  }

  /**
   * A setter solves an output-only problem with a program. It is not held to the problem's limits,
   * as a contestant's is not, and hands in nothing for a test on which it fails.
   */
  private SubmissionResult gradeOutputsOf(OpenProblem open, String name, Source program)
      throws IOException, InterruptedException {
    ProgramRun built = grader.compile(program);
    if (built.verdict() != Verdict.AC) {
      return open.refuse(name, built.verdict(), built.reason(), test -> {});
    }
    Map<Path, TestCase> byInput = new LinkedHashMap<>();
    open.problem().tests().forEach(test -> byInput.putIfAbsent(test.input(), test));
    Map<TestCase, Hash> outputs = new HashMap<>();
    for (TestCase test : byInput.values()) {
      Hash output = open.run(test, program, open.inputOf(test), JudgedLimits.TOOL).output();
      if (output != null) {
        outputs.put(test, output);
      }
    }
    return open.grade(new Submission(name, new Outputs(open.problem()).of(outputs)), test -> {});
  }

  /** A single file is a program even if the problem asks for outputs. */
  static Source read(OpenProblem open, SampleSubmission sample) throws IOException {
    SourceReader sources =
        sample.language() == null ? open.sources() : open.sources().preferring(sample.language());
    return Files.isDirectory(sample.path())
        ? sources.handIn(open.problem(), sample.path())
        : sources.read(sample.path());
  }

  private static Trial notRun(SampleSubmission sample, Message why) {
    return new Trial(sample, Status.NOT_RUN, null, List.of(why), List.of());
  }

  /** Leaves out the program's path, since the report names the program. */
  static Message withoutPath(BadInputException refusal, Path program) {
    return refusal.reason() instanceof Message.Coded coded
            && coded.code().equals(CommonMessage.ABOUT.id())
            && coded.args().get(0).equals(Message.of(program))
        ? coded.args().get(1)
        : refusal.reason();
  }
}
