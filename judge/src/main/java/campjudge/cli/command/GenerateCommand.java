package campjudge.cli.command;

import campjudge.author.generate.Generated;
import campjudge.author.generate.Generation;
import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.problem.BadInputException;
import campjudge.problem.format.Problems;
import campjudge.problem.setter.Recipe;
import campjudge.report.json.GenerateJson;
import campjudge.report.terminal.GenerateReport;
import campjudge.report.terminal.ProgressBar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a problem's tests with its generators and its reference solution.",
    footer = {
      "",
      "Examples:",
      "  judge generate problems/target-sudoku",
      "  judge generate inputs --reference Main.java"
    })
public final class GenerateCommand extends HarnessCommand {
  @Parameters(arity = "1..*", paramLabel = "PROBLEM", description = "A problem's folder.")
  List<Path> paths;

  @Option(
      names = "--check",
      description = "Write nothing, and exit with 1 if anything would change.")
  boolean check;

  @Option(names = "--force", description = "Replace files that were edited, or never generated.")
  boolean force;

  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "The program that writes the answers.")
  @Nullable Path reference;

  @Override
  int run(Harness harness, Console console) throws InterruptedException {
    if (check && force) {
      throw new BadInputException(CliMessage.CHECK_WITH_FORCE.with());
    }
    if (reference != null && paths.size() > 1) {
      throw new BadInputException(CliMessage.REFERENCE_FOR_MANY.with());
    }
    Generation.Mode mode =
        check ? Generation.Mode.CHECK : force ? Generation.Mode.FORCE : Generation.Mode.WRITE;
    Generation generation = harness.generation();
    List<Generated> results = new ArrayList<>();
    ProblemLoop loop =
        ProblemLoop.over(
            paths,
            harness,
            console,
            path -> {
              Recipe recipe = Problems.recipe(path, reference, harness.languages);
              Generated result;
              try (ProgressBar bar =
                  console.progress(recipe.name(), 2L * recipe.entries().size())) {
                result = generation.generate(recipe, mode, bar::advance);
              }
              results.add(result);
              if (!json) {
                GenerateReport.print(console.out(), console.outTerminal(), result);
              }
              return check && !result.changes().isEmpty()
                  ? ExitStatus.NOT_AS_EXPECTED
                  : ExitStatus.OK;
            });
    if (json) {
      GenerateJson.print(console.out(), results, loop.refused(), harness.host.confined());
    }
    return loop.status();
  }
}
