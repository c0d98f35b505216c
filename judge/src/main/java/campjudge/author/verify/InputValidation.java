package campjudge.author.verify;

import campjudge.author.verify.Verified.Status;
import campjudge.author.verify.Verified.Validation;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.language.Source;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TestCase;
import campjudge.problem.setter.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;

/** Runs a problem's input validators on its tests. */
public record InputValidation(Grader grader, OpenProblem open) {
  public Validation run(Validator validator) throws IOException, InterruptedException {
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
      return new Validation(name, Status.NOT_RUN, List.of(Verification.withoutPath(e, path)));
    }
    Map<String, TestCase> tests =
        open.problem().tests().stream().collect(Collectors.toMap(TestCase::name, test -> test));
    List<Callable<Optional<Finding>>> work = new ArrayList<>();
    for (Validator.Call call : validator.calls()) {
      TestCase test = Objects.requireNonNull(tests.get(call.test()));
      work.add(() -> check(open.validate(test, source, call.arguments()), test, validator));
    }
    List<Finding> findings = grader.inParallel(work).stream().flatMap(Optional::stream).toList();
    if (findings.isEmpty()) {
      return new Validation(name, Status.AS_EXPECTED, List.of());
    }
    // Asked only now, so that a validator whose runs are all cached needs no compiler.
    ProgramRun built = grader.compile(source);
    if (built.verdict() == Verdict.JE) {
      return new Validation(name, Status.JUDGE_ERROR, List.of(built.reason()));
    }
    if (built.verdict() != Verdict.AC) {
      return new Validation(
          name, Status.UNEXPECTED, List.of(VerifyMessage.COMPILE_ERROR.with(built.reason())));
    }
    Status worst = Collections.max(findings.stream().map(Finding::status).toList());
    return new Validation(name, worst, findings.stream().map(Finding::reason).toList());
  }

  private record Finding(Status status, Message reason) {}

  private static Optional<Finding> check(ProgramRun run, TestCase test, Validator validator) {
    Execution execution = run.execution();
    if (execution == null || run.verdict() == Verdict.JE) {
      return Optional.of(
          new Finding(Status.JUDGE_ERROR, CommonMessage.ABOUT.with(test.name(), run.reason())));
    }
    Integer status = execution.exitStatus();
    if (validator.meansValid(status)) {
      return Optional.empty();
    }
    Message ending =
        status == null
            ? run.reason()
            : validator.testlib()
                ? VerifyMessage.EXIT_STATUS.with(status)
                : VerifyMessage.WRONG_EXIT_STATUS.with(status, validator.validStatus());
    List<String> said = execution.errors().strip().lines().toList();
    Message reason =
        said.isEmpty()
            ? VerifyMessage.REJECTS.with(test.name(), ending)
            : VerifyMessage.REJECTS_SAYING.with(test.name(), ending, said.get(said.size() - 1));
    return Optional.of(new Finding(Status.UNEXPECTED, reason));
  }
}
