package campjudge.author.verify;

import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Trial;
import campjudge.author.verify.Verified.Validation;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.language.Source;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.SampleSubmission;
import campjudge.problem.TestCase;
import campjudge.problem.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Runs a problem's input validators and sample submissions. */
public final class Verification {
  private final Grader grader;

  public Verification(Grader grader) {
    this.grader = grader;
  }

  /** Calls {@code progress} as each validator or submission is done. */
  public Verified verify(Problem problem, Runnable progress)
      throws IOException, InterruptedException {
    try (OpenProblem open = grader.open(problem)) {
      List<Validation> validations = new ArrayList<>();
      for (Validator validator : problem.setterFiles().validators()) {
        validations.add(validate(open, validator));
        progress.run();
      }
      List<Trial> trials = tryAll(open, problem.setterFiles().submissions(), progress);
      var quality =
          new TestQuality(
              TestQuality.loneCatches(trials),
              TestQuality.duplicates(problem),
              new MarginSearch(grader, open).measure(trials));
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
      source = open.sources().read(sample.path());
    } catch (BadInputException e) {
      return notRun(sample, reason(e, sample.path()));
    }
    SubmissionResult result = open.grade(new Submission(sample.name(), source), test -> {});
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

  /** Whether the judge fails at building this program, while its language's compiler answers. */
  boolean failsToBuildOnly(SampleSubmission sample, OpenProblem open)
      throws IOException, InterruptedException {
    Source source = open.adapt(open.sources().read(sample.path()));
    return grader.compile(source).verdict() == Verdict.JE
        && grader.compile(new Source(source.language(), List.of())).verdict() != Verdict.JE;
  }

  private static Trial notRun(SampleSubmission sample, Message why) {
    return new Trial(sample, Status.NOT_RUN, null, List.of(why), List.of());
  }

  public Validation validate(OpenProblem open, Validator validator)
      throws IOException, InterruptedException {
    Path path = validator.tool().path();
    String name =
        open.problem().root().toAbsolutePath().relativize(path.toAbsolutePath()).toString();
    if (validator.obstacle() != null) {
      return new Validation(name, Status.NOT_RUN, List.of(validator.obstacle()));
    }
    Source source;
    try {
      source = open.sources().read(validator.tool());
    } catch (BadInputException e) {
      return new Validation(name, Status.NOT_RUN, List.of(reason(e, path)));
    }
    Map<String, TestCase> tests =
        open.problem().tests().stream().collect(Collectors.toMap(TestCase::name, test -> test));
    List<Callable<TestResult>> work = new ArrayList<>();
    for (Validator.Call call : validator.calls()) {
      TestCase test = Objects.requireNonNull(tests.get(call.test()));
      work.add(() -> check(open.validate(test, source, call.arguments()), test, validator));
    }
    List<TestResult> objections =
        grader.inParallel(work).stream()
            .filter(objection -> objection.verdict() != Verdict.AC)
            .toList();
    if (objections.isEmpty()) {
      return new Validation(name, Status.AS_EXPECTED, List.of());
    }
    // Asked only now, so that a validator whose runs are all cached needs no compiler.
    ProgramRun built = grader.compile(source);
    if (built.verdict() != Verdict.AC) {
      return built.verdict() == Verdict.JE
          ? new Validation(name, Status.JUDGE_ERROR, List.of(built.reason()))
          : new Validation(
              name, Status.UNEXPECTED, List.of(VerifyMessage.COMPILE_ERROR.with(built.reason())));
    }
    Status status =
        objections.stream().anyMatch(objection -> objection.verdict() == Verdict.JE)
            ? Status.JUDGE_ERROR
            : Status.UNEXPECTED;
    return new Validation(name, status, objections.stream().map(TestResult::reason).toList());
  }

  private TestResult check(ProgramRun run, TestCase test, Validator validator)
      throws IOException, InterruptedException {
    Execution execution = run.execution();
    if (execution == null || run.verdict() == Verdict.JE) {
      return TestResult.of(Verdict.JE, CommonMessage.ABOUT.with(test.name(), run.reason()));
    }
    Integer status = execution.exitStatus();
    if (validator.meansValid(status)) {
      return TestResult.of(Verdict.AC, Message.none());
    }
    Message ending =
        status == null
            ? run.reason()
            : validator.testlib()
                ? VerifyMessage.EXIT_STATUS.with(status)
                : VerifyMessage.WRONG_EXIT_STATUS.with(status, validator.validStatus());
    List<String> said = execution.errors().strip().lines().toList();
    return TestResult.of(
        Verdict.WA,
        said.isEmpty()
            ? VerifyMessage.REJECTS.with(test.name(), ending)
            : VerifyMessage.REJECTS_SAYING.with(test.name(), ending, said.get(said.size() - 1)));
  }

  /** Leaves out the program's path, since the report names the program. */
  private static Message reason(BadInputException refusal, Path program) {
    return refusal.reason() instanceof Message.Coded coded
            && coded.code().equals(CommonMessage.ABOUT.id())
            && coded.args().get(0).equals(Message.of(program))
        ? coded.args().get(1)
        : refusal.reason();
  }
}
