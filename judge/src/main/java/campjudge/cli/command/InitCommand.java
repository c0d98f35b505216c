package campjudge.cli.command;

import campjudge.author.generate.Generation;
import campjudge.author.generate.Template;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.problem.format.Problems;
import campjudge.report.terminal.PackageReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    description = "Make a small working problem to start from, with its tests.",
    footer = {
      "",
      "Examples:",
      "  judge init maxrun",
      "  judge init maxrun --language cpp --subtasks --grader"
    })
public final class InitCommand extends HarnessCommand {
  @Parameters(paramLabel = "DIR", description = "A new or empty folder.")
  Path folder;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      converter = LanguageName.class,
      description = "What its programs are written in: java (the default), cpp or python.")
  Template.Language language = Template.Language.JAVA;

  @Option(names = "--subtasks", description = "Score it by subtasks.")
  boolean subtasks;

  @Option(names = "--grader", description = "Ask for a function, which a grader calls.")
  boolean grader;

  static final class LanguageName implements ITypeConverter<Template.Language> {
    @Override
    public Template.Language convert(String text) {
      return switch (text.toLowerCase(Locale.ROOT)) {
        case "java" -> Template.Language.JAVA;
        case "cpp", "c++" -> Template.Language.CPP;
        case "python", "py" -> Template.Language.PYTHON;
        default -> throw new TypeConversionException("use java, cpp or python");
      };
    }
  }

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    new Template(language, subtasks, grader).writeTo(folder);
    harness
        .generation()
        .generate(
            Problems.recipe(folder, null, harness.languages), Generation.Mode.WRITE, () -> {});
    PackageReport.printStarted(console.out(), folder, json, harness.host.confined());
    return ExitStatus.OK;
  }
}
