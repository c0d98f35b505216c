package campjudge.practice.stress;

import campjudge.check.TestText;
import campjudge.execute.Check;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.grade.Grader;
import campjudge.grade.ResultStore;
import campjudge.grade.Ruling;
import campjudge.grade.StagedProblem;
import campjudge.grade.Submission;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.grade.WindowsFormat;
import campjudge.language.JudgedLimits;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.practice.Workshop;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Problem;
import campjudge.problem.SetterFiles;
import campjudge.problem.StressRecipe;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.Validator;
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
public final class FreshTrial {
  private static final long TOOL_OUTPUT_BYTES = 128L << 20;

  /** What a trial showed. */
  sealed interface Finding {}

  record Passed() implements Finding {}

  record Failed(Failure failure) implements Finding {}

  /** The validator or the reference would not take the input. */
  record Unusable(String why) implements Finding {}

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

  final Workshop shop;
  final StagedProblem staged;
  final TestCase model;
  final Source submission;
  final Source reference;
  final List<InputCheck> validators = new ArrayList<>();
  private final Submission given;
  private final Grader grader;
  private final Blobs blobs;

  /**
   * Compiles the programs, apart from the submission.
   *
   * @param model the test whose limits and checker apply
   */
  public FreshTrial(
      Workshop shop, Problem problem, TestCase model, Submission submission, Tool reference)
      throws IOException, InterruptedException {
    if (!problem.kind().runsOnTypedInput()) {
      throw new BadInputException(
          problem.name()
              + " is "
              + problem.kind().label()
              + ", so it cannot be stressed or shrunk");
    }
    this.shop = shop;
    this.model = model;
    given = submission;
    grader = shop.grader().remembering(ResultStore.NONE);
    blobs = shop.blobs();
    staged = grader.stage(problem);
    shop.grader().prove(staged, shop.options());
    this.submission = staged.adapt(submission).source();
    keep(submission.source());
    keep(this.submission);
    this.reference =
        compiled(
            staged.adapt(new Submission("", shop.sources().read(reference))).source(), reference);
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
                compiled(
                    shop.sources().without(problem.setterFiles().ignored()).read(validator.tool()),
                    validator.tool()),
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
    Ruling ruling = compile(source);
    if (ruling.verdict() != Verdict.AC) {
      throw new BadInputException(
          tool.path(), "does not compile: " + ruling.message().lines().findFirst().orElse(""));
    }
    keep(source);
    return source;
  }

  private void keep(Source source) {
    source.files().forEach(file -> blobs.keep(file.content(), this));
  }

  /** Why the submission gets CE, if it does. */
  public Optional<String> compileError() throws IOException, InterruptedException {
    Optional<String> objection = staged.objectionTo(submission);
    if (objection.isPresent()) {
      return objection;
    }
    return Optional.of(compile(submission))
        .filter(ruling -> ruling.verdict() != Verdict.AC)
        .map(Ruling::message);
  }

  private Ruling compile(Source source) throws IOException, InterruptedException {
    var task = new Task.Compile(source);
    return ruling(task, perform(task));
  }

  JudgedLimits judgedLimits() throws IOException, InterruptedException {
    return modelTask().judgedLimits();
  }

  /** For the limits, the check and the files that go with any input. */
  Task.Run modelTask() throws IOException, InterruptedException {
    Hash nothing = blobs.add(new byte[0]);
    return staged.task(model, submission, nothing, nothing);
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
      Optional<String> objection = objection(validator, input);
      if (objection.isPresent()) {
        return new Unusable("the validator rejects it: " + objection.get());
      }
    }
    Task.Run solve = keeping(reference, input, toolLimits());
    JobResult solved = perform(solve);
    WindowsFormat.refuse(solved, "the reference");
    if (!(solved instanceof JobResult.Ran ran) || ran.output() == null) {
      return new Unusable("the reference fails on it: " + Ruling.of(solve, solved).message());
    }
    var test =
        new TestCase(
            model.name(),
            blobs.path(input),
            blobs.path(ran.output()),
            false,
            model.maxScore(),
            model.limits(),
            model.checker(),
            model.arguments(),
            model.files());
    Problem whole = staged.problem();
    var single =
        new Problem(
            whole.name(),
            whole.root(),
            new Group("", Group.Aggregation.SUM, List.of(test)),
            whole.rules(),
            SetterFiles.NONE);
    StagedProblem once = grader.stage(single);
    TestResult result = grader.grade(once, given, shop.options(), unused -> {}).tests().get(0);
    blobs.release(once);
    return switch (result.verdict()) {
      case AC -> new Passed();
      case JE, SKIP -> new Unusable("it cannot be judged: " + result.message());
      default -> new Failed(new Failure(input, ran.output(), result));
    };
  }

  private Optional<String> objection(InputCheck validator, Hash input)
      throws IOException, InterruptedException {
    List<String> complaints = new ArrayList<>();
    boolean valid =
        validator.accepts(
            arguments -> {
              var task =
                  new Task.Run(
                      validator.source(), arguments, input, toolLimits(), new Check.Keep());
              if (!(perform(task) instanceof JobResult.Ran ran)) {
                return null;
              }
              complaints.add(ran.execution().errors().strip().lines().findFirst().orElse(""));
              return ran.execution().exitStatus();
            });
    return valid ? Optional.empty() : Optional.of(complaints.stream().findFirst().orElse(""));
  }

  /** What the submission prints for a failure's input, if it ends normally. */
  public Optional<Hash> outputOn(Failure failure) throws IOException, InterruptedException {
    boolean ends =
        failure.result().verdict() == Verdict.WA || failure.result().verdict() == Verdict.PA;
    return ends
            && perform(keeping(submission, failure.input(), judgedLimits()))
                instanceof JobResult.Ran ran
        ? Optional.ofNullable(ran.output())
        : Optional.empty();
  }

  private Task.Run keeping(Source source, Hash input, JudgedLimits judgedLimits)
      throws IOException, InterruptedException {
    return new Task.Run(
        source,
        model.arguments(),
        input,
        judgedLimits,
        new Check.Keep(),
        modelTask().workingFolder());
  }

  /** Never a fault: that is thrown. */
  JobResult perform(Task task) throws IOException, InterruptedException {
    JobResult report = grader.dispatcher(shop.options()).perform(task).report();
    ruling(task, report);
    return report;
  }

  private static Ruling ruling(Task task, JobResult report) throws IOException {
    Ruling ruling = Ruling.of(task, report);
    if (ruling.verdict() == Verdict.JE) {
      throw new IOException(ruling.message());
    }
    return ruling;
  }
}
