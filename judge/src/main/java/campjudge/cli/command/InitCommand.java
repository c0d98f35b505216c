package campjudge.cli.command;

import campjudge.author.generate.Generation;
import campjudge.author.generate.Template;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.UsageMessage;
import campjudge.problem.BadInputException;
import campjudge.problem.format.Problems;
import campjudge.report.terminal.PackageReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Make a small working problem to start from, with its tests.",
    footer = {
      "",
      "Its programs are in Java, unless --language says cpp or python.",
      "",
      "Examples:",
      "  judge init maxrun",
      "  judge init maxrun --language cpp --subtasks --grader"
    })
public final class InitCommand extends HarnessCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder;

  @Option(names = "--subtasks", description = "Score it by subtasks.")
  boolean subtasks;

  @Option(names = "--grader", description = "Ask for a function, which a grader calls.")
  boolean grader;

  private Template.Language language() {
    return switch (Objects.requireNonNullElse(machine.language, "java")) {
      case "java" -> Template.Language.JAVA;
      case "cpp" -> Template.Language.CPP;
      case "python", "pypy" -> Template.Language.PYTHON;
      default -> throw new BadInputException(UsageMessage.BAD_INIT_LANGUAGE.with());
    };
  }

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    new Template(language(), subtasks, grader).writeTo(folder);
    harness
        .generation()
        .generate(
            Problems.recipe(folder, null, harness.languages), Generation.Mode.WRITE, () -> {});
    PackageReport.printStarted(
        console.out(), console.outTerminal(), folder, json, harness.host.confined());
    return ExitStatus.OK;
  }
}
