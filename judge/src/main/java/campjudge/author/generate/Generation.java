package campjudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.author.verify.InputValidation;
import campjudge.author.verify.Verified;
import campjudge.author.verify.VerifyMessage;
import campjudge.check.TestText;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.Verdict;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.message.CommonMessage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.TestCase;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import campjudge.problem.format.Problems;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.Validator;
import campjudge.store.Hash;
import campjudge.store.Memo;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;

/** Makes a problem's tests from its recipe. Nothing is written unless all are made and valid. */
public final class Generation {
  /** What becomes of the tests once they are made. */
  public enum Mode {
    CHECK,
    WRITE,
    /** Writes even over files that were edited, or never generated. */
    FORCE
  }

  private final Grader grader;
  private final Languages languages;
  private final Host host;
  private final Map<Tool, Memo<Source>> programs = new ConcurrentHashMap<>();

  public Generation(Grader grader, Languages languages, Host host) {
    this.languages = languages;
    this.grader = grader;
    this.host = host;
  }

  /** Calls {@code progress} as each input and each answer is made. */
  public Generated generate(Recipe recipe, Mode mode, Runnable progress)
      throws IOException, InterruptedException {
    var folder = new DataFolder(recipe, mode == Mode.FORCE);
    GenerationPlan plan = GenerationPlan.of(recipe, folder);
    Map<String, Path> files = new ConcurrentHashMap<>();
    for (Recipe.SettingsFile file : recipe.settings()) {
      files.put(
          file.name(),
          stored(
              file instanceof Recipe.Verbatim copy
                  ? Files.newInputStream(copy.file())
                  : new ByteArrayInputStream(((Recipe.Written) file).text().getBytes(UTF_8))));
    }
    makeEach(
        plan.inputs(),
        progress,
        entry -> files.put(entry.input(), input(entry.origin(), entry.test())));
    Path empty = host.blobs().path(nothing());
    plan.answers().forEach(entry -> files.put(entry.answer(), empty));

    Path preview = host.workspace().newPath().toAbsolutePath().normalize();
    new DataPreview(files, plan.notTests()).build(recipe.data(), preview);
    try (OpenProblem open = grader.open(Problems.preview(recipe, preview, languages))) {
      List<Message> notes = validate(open);
      Map<Path, TestCase> tests = new HashMap<>();
      open.problem().tests().forEach(test -> tests.put(test.input(), test));
      var reference = new Memo<Source>();
      makeEach(
          plan.answers(),
          progress,
          entry -> {
            TestCase test = tests.get(preview.resolve(entry.input()));
            if (test == null) {
              throw new BadInputException(
                  preview.resolve(entry.input()), GenerateMessage.NOT_A_TEST.with());
            }
            if (open.problem().kind().needsAnswers()) {
              files.put(entry.answer(), answer(recipe, open, test, reference));
            }
          });
      boolean verbatim = tests.values().stream().anyMatch(TestCase::isVerbatim);
      var wanted = new DataFolder.Wanted(files, plan.spared(), verbatim);
      return new Generated(
          recipe.name(),
          recipe.data(),
          TestCase.distinct(open.problem().tests()).size(),
          mode == Mode.CHECK ? folder.differences(wanted) : folder.update(wanted, notes::add),
          mode != Mode.CHECK,
          notes);
    } catch (BadInputException e) {
      throw new BadInputException(
          e.reason().mapText(text -> text.replace(preview.toString(), recipe.data().toString())));
    }
  }

  private interface Step {
    void take(Recipe.Entry entry) throws IOException, InterruptedException;
  }

  private void makeEach(List<Recipe.Entry> entries, Runnable progress, Step step)
      throws IOException, InterruptedException {
    List<Callable<Recipe.Entry>> work = new ArrayList<>();
    for (Recipe.Entry entry : entries) {
      work.add(
          () -> {
            step.take(entry);
            progress.run();
            return entry;
          });
    }
    grader.inParallel(work);
  }

  private Path input(Recipe.Origin origin, String test) throws IOException, InterruptedException {
    if (origin instanceof Recipe.Joined joined) {
      Path whole = host.workspace().newPath();
      try (OutputStream out = Files.newOutputStream(whole)) {
        for (Recipe.Origin part : joined.parts()) {
          // A copied part gets no newline at its end, as a whole test would.
          try (InputStream in =
              TextFiles.open(
                  part instanceof Recipe.Copied copied ? copied.file() : input(part, test))) {
            in.transferTo(out);
          }
        }
      }
      Path input = stored(TestText.open(whole));
      Files.delete(whole);
      return input;
    }

    if (origin instanceof Recipe.Generated command) {
      Tool tool = command.generator();
      Source source =
          programs
              .computeIfAbsent(tool, unused -> new Memo<>())
              .get(() -> grader.sources().read(tool));
      return outputOf(
          grader.run(source, command.arguments(), nothing(), JudgedLimits.TOOL), tool, test);
    }
    return stored(TestText.open(((Recipe.Copied) origin).file()));
  }

  /** Returns a note for each validator of a kind that the judge cannot run. */
  private List<Message> validate(OpenProblem open) throws IOException, InterruptedException {
    List<Message> notes = new ArrayList<>();
    for (Validator validator : open.problem().setterFiles().validators()) {
      Verified.Validation result = new InputValidation(grader, open).run(validator);
      if (result.status() == Verified.Status.AS_EXPECTED) {
        continue;
      }
      List<Message> findings = result.findings();
      Message finding =
          findings.size() > 1
              ? GenerateMessage.MORE_FINDINGS.with(findings.get(0), findings.size() - 1)
              : findings.get(0);
      if (result.status() == Verified.Status.JUDGE_ERROR) {
        throw new JudgeException(CommonMessage.ABOUT.with(result.name(), finding));
      }
      if (validator.obstacle() == null) {
        throw new BadInputException(validator.tool().path(), finding);
      }
      notes.add(GenerateMessage.VALIDATOR_NOT_RUN.with(result.name(), finding));
    }
    return notes;
  }

  /** The reference runs as a submission would, but is not held to the problem's limits. */
  private Path answer(Recipe recipe, OpenProblem open, TestCase test, Memo<Source> adapted)
      throws IOException, InterruptedException {
    Tool reference = recipe.reference();
    if (reference == null) {
      throw new BadInputException(recipe.root(), GenerateMessage.NO_REFERENCE.with());
    }
    Source source = adapted.get(() -> open.adapt(grader.sources().read(reference)));
    return outputOf(
        open.run(test, source, open.inputOf(test), JudgedLimits.TOOL), reference, test.name());
  }

  private Path outputOf(ProgramRun run, Tool program, String test) {
    Hash output = run.refuseWindowsFormat(program.path()).output();
    if (output != null) {
      return host.blobs().path(output);
    }
    throw new BadInputException(
        program.path(),
        run.verdict() == Verdict.CE
            ? VerifyMessage.COMPILE_ERROR.with(run.reason())
            : GenerateMessage.PROGRAM_FAILED.with(test, run.reason()));
  }

  private Path stored(InputStream content) throws IOException {
    return host.blobs().path(host.blobs().add(content));
  }

  private Hash nothing() throws IOException {
    return host.blobs().add(new byte[0]);
  }
}
