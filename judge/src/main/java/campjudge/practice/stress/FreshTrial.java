package campjudge.practice.stress;

import campjudge.check.TestText;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.ResultStore;
import campjudge.grade.Submission;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.Execution;
import campjudge.language.JudgedLimits;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.KindMessage;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.setter.StressRecipe;
import campjudge.problem.setter.Validator;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges a submission on made-up inputs exactly as it would be graded, in fresh processes. */
public final class FreshTrial implements AutoCloseable {
  private static final long TOOL_OUTPUT_BYTES = 128L << 20;

  /** What a trial showed. */
  sealed interface Finding {}

  record Passed() implements Finding {}

  record Failed(Failure failure) implements Finding {}

  /** The validator or the reference would not take the input. */
  record Unusable(Message why) implements Finding {}

  /**
   * A validator.
   *
   * @param argumentLists one for each subtask; an input that suits any of them is valid
   */
  record InputCheck(Source source, List<List<String>> argumentLists, Validator validator) {
    boolean accepts(ValidatorRun run) throws IOException, InterruptedException {
      for (List<String> arguments : argumentLists) {
        if (validator.meansValid(run.exitStatus(arguments))) {
          return true;
        }
      }
      return false;
    }
  }

  /** A way to run a validator on one input. */
  interface ValidatorRun {
    @Nullable Integer exitStatus(List<String> arguments) throws IOException, InterruptedException;
  }

  final OpenProblem open;
  final Grader grader;
  final Blobs blobs;
  final boolean stayWarm;
  final TestCase model;
  final Source submission;
  final Source reference;
  final List<InputCheck> validators = new ArrayList<>();
  private final Submission given;

  /**
   * Compiles the programs, apart from the submission.
   *
   * @param model the test whose limits and checker apply
   * @param stayWarm whether a Java program may stay in one JVM during a search
   */
  public FreshTrial(
      Grader grader,
      Problem problem,
      TestCase model,
      Submission submission,
      Tool reference,
      boolean stayWarm)
      throws IOException, InterruptedException {
    if (!problem.kind().runsOnTypedInput()) {
      throw new BadInputException(
          StressMessage.NEEDS_TYPED_INPUT.with(problem.name(), KindMessage.of(problem.kind())));
    }
    this.grader = grader.remembering(ResultStore.NONE);
    this.model = model;
    this.stayWarm = stayWarm;
    given = submission;
    blobs = grader.blobs();
    open = this.grader.openFresh(problem);
    open.using(grader).prove();
    this.submission = open.adapt(submission.source());
    keep(submission.source());
    keep(this.submission);
    this.reference = compiled(open.adapt(grader.sources().read(reference)), reference);
    for (Validator validator : problem.setterFiles().validators()) {
      List<List<String>> argumentLists =
          validator.calls().stream()
              .sorted(Comparator.comparing(call -> !call.test().equals(model.name())))
              .map(Validator.Call::arguments)
              .distinct()
              .toList();
      if (validator.obstacle() == null && !argumentLists.isEmpty()) {
        validators.add(
            new InputCheck(
                compiled(open.sources().read(validator.tool()), validator.tool()),
                argumentLists,
                validator));
      }
    }
  }

  /**
   * The test to imitate when there is no failed one: the last, which is usually the least
   * restricted.
   */
  public static TestCase lastTest(Problem problem) {
    return problem.tests().get(problem.tests().size() - 1);
  }

  /** The problem's reference, or else a sample submission that must be accepted everywhere. */
  public static Optional<Tool> referenceOf(
      Problem problem, StressRecipe recipe, Languages languages) {
    return Optional.ofNullable(recipe.reference())
        .or(
            () ->
                problem.setterFiles().submissions().stream()
                    .filter(
                        sample ->
                            sample.name().startsWith("accepted/")
                                && languages
                                    .forExtension(SourceReader.extension(sample.path()))
                                    .isPresent())
                    .map(sample -> new Tool(sample.path()))
                    .findFirst());
  }

  Source compiled(Source source, Tool tool) throws IOException, InterruptedException {
    if (!source.objection().isEmpty()) {
      throw new BadInputException(tool.path(), source.objection());
    }
    ProgramRun build = grader.compile(source).orThrow();
    if (build.verdict() != Verdict.AC) {
      throw new BadInputException(
          tool.path(),
          StressMessage.NOT_COMPILED.with(build.reason().mapText(FreshTrial::firstLine)));
    }
    keep(source);
    return source;
  }

  private void keep(Source source) {
    open.keep(source.files().stream().map(Source.Part::content).toList());
  }

  /** Why the submission gets CE, if it does. */
  public Optional<Message> compileError() throws IOException, InterruptedException {
    Optional<Message> objection = open.objectionTo(submission);
    if (objection.isPresent()) {
      return objection;
    }
    return Optional.of(grader.compile(submission).orThrow())
        .filter(build -> build.verdict() != Verdict.AC)
        .map(ProgramRun::reason);
  }

  JudgedLimits judgedLimits() {
    return open.limits(model, submission);
  }

  /**
   * Generous, but a candidate that makes the reference hang must not hold the search up for long.
   */
  JudgedLimits toolLimits() {
    return new JudgedLimits(
        Math.max(2000, 3 * model.limits().timeMs()),
        JudgedLimits.TOOL.memoryBytes(),
        Math.max(TOOL_OUTPUT_BYTES, Objects.requireNonNullElse(model.limits().outputBytes(), 0L)));
  }

  Finding trial(Hash raw) throws IOException, InterruptedException {
    Hash input = model.isVerbatim() ? raw : blobs.add(TestText.open(blobs.path(raw)));
    for (InputCheck validator : validators) {
      Optional<Message> objection = objection(validator, input);
      if (objection.isPresent()) {
        return new Unusable(StressMessage.VALIDATOR_REJECTS.with(objection.get()));
      }
    }
    ProgramRun solved =
        open.run(model, reference, input, toolLimits())
            .refuseWindowsFormat(StressMessage.THE_REFERENCE.with());
    Hash answer = solved.output();
    if (answer == null) {
      return new Unusable(StressMessage.REFERENCE_FAILS.with(solved.reason()));
    }
    var test =
        new TestCase(
            model.name(),
            blobs.path(input),
            blobs.path(answer),
            false,
            model.maxScore(),
            model.limits(),
            model.checker(),
            model.arguments(),
            model.files());
    TestResult result = open.gradeOn(test, given);
    return switch (result.verdict()) {
      case AC -> new Passed();
      case JE, SKIP -> new Unusable(StressMessage.CANNOT_JUDGE.with(result.reason()));
      default -> new Failed(new Failure(input, answer, result));
    };
  }

  private Optional<Message> objection(InputCheck validator, Hash input)
      throws IOException, InterruptedException {
    List<String> complaints = new ArrayList<>();
    boolean valid =
        validator.accepts(
            arguments -> {
              Execution execution =
                  grader.run(validator.source(), arguments, input, toolLimits()).execution();
              if (execution == null) {
                return null;
              }
              complaints.add(firstLine(execution.errors().strip()));
              return execution.exitStatus();
            });
    return valid
        ? Optional.empty()
        : Optional.of(Message.of(complaints.stream().findFirst().orElse("")));
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }

  /** What the submission prints for a failure's input, if it ends normally. */
  public Optional<Hash> outputOn(Failure failure) throws IOException, InterruptedException {
    boolean ends =
        failure.result().verdict() == Verdict.WA || failure.result().verdict() == Verdict.PA;
    return ends
        ? Optional.ofNullable(open.run(model, submission, failure.input(), judgedLimits()).output())
        : Optional.empty();
  }

  @Override
  public void close() {
    open.close();
  }
}
