package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.cli.command.ContestCommand;
import campjudge.cli.command.DoctorCommand;
import campjudge.cli.command.ExportCommand;
import campjudge.cli.command.GenerateCommand;
import campjudge.cli.command.GradeCommand;
import campjudge.cli.command.InitCommand;
import campjudge.cli.command.ServeCommand;
import campjudge.cli.command.StressCommand;
import campjudge.cli.command.VerifyCommand;
import campjudge.cli.command.WorkerCommand;
import campjudge.execute.Faults;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The command line: finds the subcommand, and turns failures into a line and an exit status. */
@Command(
    name = "judge",
    description = "Grades programs against test data, in a sandbox.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {
      "",
      "Example:",
      "  judge grade problems/target-sudoku Main.java",
      "",
      "Exit status: 0 all accepted or as expected; 1 something was not; 2 bad usage or a bad problem; 3 the judge or its machine is at fault."
    })
public final class JudgeCommand {
  private record Subcommand(String name, Class<?> type) {
    /** Enough for the list of commands. */
    CommandSpec summary() {
      CommandSpec spec = CommandSpec.create();
      spec.usageMessage().description(type.getAnnotation(Command.class).description());
      return spec;
    }
  }

  private static final List<String> OWN_OPTIONS = List.of("-h", "--help", "--version");

  private static final List<Subcommand> SUBCOMMANDS =
      List.of(
          new Subcommand("grade", GradeCommand.class),
          new Subcommand("contest", ContestCommand.class),
          new Subcommand("generate", GenerateCommand.class),
          new Subcommand("stress", StressCommand.class),
          new Subcommand("serve", ServeCommand.class),
          new Subcommand("verify", VerifyCommand.class),
          new Subcommand("init", InitCommand.class),
          new Subcommand("export", ExportCommand.class),
          new Subcommand("worker", WorkerCommand.class),
          new Subcommand("doctor", DoctorCommand.class));

  static {
    // picocli's search for Groovy opens every jar, and its converters load classes we never use.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
  }

  public final Console console;
  public final Path cacheRoot;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private JudgeCommand(Console console, Path cacheRoot) {
    this.console = console;
    this.cacheRoot = cacheRoot;
  }

  /** A parser for the subcommand that the arguments name, or else for all. */
  static CommandLine parser(Console console, Path cacheRoot, String... arguments) {
    var line = new CommandLine(new JudgeCommand(console, cacheRoot));
    // Reading a command's options takes time, so only those that can be called for are read.
    if (arguments.length == 1 && OWN_OPTIONS.contains(arguments[0])) {
      SUBCOMMANDS.forEach(command -> line.addSubcommand(command.name(), command.summary()));
      return line;
    }
    List<Subcommand> named =
        SUBCOMMANDS.stream()
            .filter(command -> arguments.length > 0 && command.name().equals(arguments[0]))
            .toList();
    (named.isEmpty() ? SUBCOMMANDS : named)
        .forEach(command -> line.addSubcommand(command.name(), command.type()));
    return line;
  }

  public static int run(Console console, Path cacheRoot, String... arguments) {
    CommandLine line = parser(console, cacheRoot, arguments);
    line.getCommandSpec()
        .version("Camp Judge " + JudgeCommand.class.getPackage().getImplementationVersion());
    line.setOut(new PrintWriter(console.out(), true, UTF_8))
        .setErr(new PrintWriter(console.err(), true, UTF_8))
        .setExpandAtFiles(false)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(
                console.outTerminal().colour()
                    ? CommandLine.Help.Ansi.ON
                    : CommandLine.Help.Ansi.OFF))
        .setParameterExceptionHandler((error, unused) -> badUsage(console, error))
        .setExecutionExceptionHandler((error, unusedLine, unusedResult) -> failure(console, error));
    int status = line.execute(arguments);
    if (console.out().checkError()) {
      console.note(CliMessage.OUTPUT_FAILED.with());
      status = ExitStatus.JUDGE_FAULT;
    }
    console.err().flush();
    return status;
  }

  private static int badUsage(Console console, ParameterException error) {
    String cause = String.valueOf(error.getMessage());
    String command = error.getCommandLine().getCommandSpec().qualifiedName();
    console.note(
        error instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()
            ? CliMessage.MISSPELLED.with(cause, command, unmatched.getSuggestions().get(0))
            : CliMessage.BAD_USAGE.with(cause, command));
    return ExitStatus.BAD_INPUT;
  }

  private static int failure(Console console, Exception error) {
    if (error instanceof InterruptedException || Thread.currentThread().isInterrupted()) {
      console.note(CliMessage.INTERRUPTED.with());
      return ExitStatus.INTERRUPTED;
    }
    console.note(Faults.reason(error));
    if (error instanceof BadInputException) {
      return ExitStatus.BAD_INPUT;
    }
    if (!(error instanceof IOException || error instanceof UncheckedIOException)) {
      error.printStackTrace(console.err());
    }
    return ExitStatus.JUDGE_FAULT;
  }
}
