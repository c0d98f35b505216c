package campjudge.cli;

import campjudge.author.Generation;
import campjudge.problem.Recipe;
import campjudge.problem.format.Problems;
import campjudge.report.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a problem's tests with its generators and its reference solution.",
    footer = {"", "Example:", "  judge generate problems/target-sudoku"})
final class GenerateCommand extends HarnessCommand {
  @Parameters(arity = "1..*", paramLabel = "PROBLEM", description = "A problem's folder.")
  List<Path> problems;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    for (Path problem : problems) {
      Recipe recipe = Problems.recipe(problem);
      int count =
          new Generation(harness.grader, harness.sources, harness.host.blobs(), harness.reuse)
              .generate(recipe);
      console
          .out()
          .println(Text.safe(recipe.name() + ": wrote " + count + " tests to " + recipe.data()));
    }
    return ExitStatus.OK;
  }
}
