package campjudge.author;

import campjudge.check.TestText;
import campjudge.execute.Check;
import campjudge.execute.Report;
import campjudge.execute.Task;
import campjudge.grade.Grader;
import campjudge.grade.Ruling;
import campjudge.grade.Verdict;
import campjudge.language.Allowance;
import campjudge.language.SourceReader;
import campjudge.problem.BadInputException;
import campjudge.problem.Recipe;
import campjudge.problem.Tool;
import campjudge.store.AtomicFile;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Makes a problem's tests from its recipe. */
public final class Generation {
  private record Made(String name, Hash input, Hash answer) {}

  private final Grader grader;
  private final SourceReader sources;
  private final Blobs blobs;
  private final Grader.Options options;

  public Generation(Grader grader, SourceReader sources, Blobs blobs, boolean reuse) {
    this.grader = grader;
    this.sources = sources;
    this.blobs = blobs;
    options = new Grader.Options(false, reuse);
  }

  /** Writes nothing unless every test could be made. Returns how many there are. */
  public int generate(Recipe recipe) throws IOException, InterruptedException {
    if ((recipe.reference() == null && !recipe.interactive()) || recipe.entries().isEmpty()) {
      throw new BadInputException(
          recipe.root(), "nothing to generate: set `reference` and `generate` in its judge.yaml");
    }
    Path reference = recipe.reference();
    List<Callable<Made>> work = new ArrayList<>();
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry instanceof Recipe.Verbatim) {
        continue;
      }
      work.add(
          () -> {
            Hash input =
                entry instanceof Recipe.Generated generated
                    ? outputOf(
                        generated.generator(), generated.arguments(), blobs.add(new byte[0]), entry)
                    : blobs.add(TestText.open(((Recipe.Copied) entry).file()));
            return new Made(
                entry.test(),
                input,
                reference == null || recipe.interactive()
                    ? blobs.add(new byte[0])
                    : outputOf(reference, List.of(), input, entry));
          });
    }
    for (Made test : grader.inParallel(work)) {
      write(recipe.data().resolve(test.name() + ".in"), test.input());
      write(recipe.data().resolve(test.name() + ".ans"), test.answer());
    }
    for (Recipe.Entry entry : recipe.entries()) {
      if (entry instanceof Recipe.Verbatim copy) {
        write(recipe.data().resolve(copy.test()), blobs.add(Files.newInputStream(copy.file())));
      }
    }
    return work.size();
  }

  private Hash outputOf(Path program, List<String> arguments, Hash input, Recipe.Entry entry)
      throws IOException, InterruptedException {
    var task =
        new Task.Run(
            sources.read(new Tool(program)), arguments, input, Allowance.TOOL, new Check.Keep());
    Report report = grader.dispatcher(options).perform(task).report();
    if (report instanceof Report.Ran ran && ran.output() != null) {
      return ran.output();
    }
    Ruling ruling = Ruling.of(task, report);
    if (ruling.verdict() == Verdict.JE) {
      throw new IOException(ruling.message());
    }
    throw new BadInputException(program, "failed on " + entry.test() + ": " + ruling.message());
  }

  private void write(Path file, Hash content) throws IOException {
    Files.createDirectories(file.getParent());
    AtomicFile.write(file, out -> Files.copy(blobs.path(content), out));
  }
}
