package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.cli.command.ContestCommand;
import campjudge.cli.command.DoctorCommand;
import campjudge.cli.command.ExportCommand;
import campjudge.cli.command.GenerateCommand;
import campjudge.cli.command.GradeCommand;
import campjudge.cli.command.HandoutsCommand;
import campjudge.cli.command.InitCommand;
import campjudge.cli.command.ServeCommand;
import campjudge.cli.command.StressCommand;
import campjudge.cli.command.SummaryCommand;
import campjudge.cli.command.VerifyCommand;
import campjudge.cli.command.WorkerCommand;
import campjudge.execute.Faults;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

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
          new Subcommand("summary", SummaryCommand.class),
          new Subcommand("handouts", HandoutsCommand.class),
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

  /** Declared for the help and for checking. {@link Arguments} reads it. */
  @Option(
      names = Lang.OPTION,
      paramLabel = "en|zh",
      scope = CommandLine.ScopeType.INHERIT,
      description = "Speak English or Chinese (default: as the locale says).")
  @Nullable Lang lang;

  private JudgeCommand(Console console, Path cacheRoot) {
    this.console = console;
    this.cacheRoot = cacheRoot;
  }

  /** A parser for the subcommand that the arguments name, or else for all. */
  static CommandLine parser(Console console, Path cacheRoot, String... arguments) {
    var line = new CommandLine(new JudgeCommand(console, cacheRoot));
    Arguments given = Arguments.of(arguments);
    // Reading a command's options takes time, so only those that can be called for are read.
    if (given.others().size() == 1 && OWN_OPTIONS.contains(given.first())) {
      SUBCOMMANDS.forEach(command -> line.addSubcommand(command.name(), command.summary()));
      return line;
    }
    List<Subcommand> named =
        SUBCOMMANDS.stream().filter(command -> command.name().equals(given.first())).toList();
    (named.isEmpty() ? SUBCOMMANDS : named)
        .forEach(command -> line.addSubcommand(command.name(), command.type()));
    return line;
  }

  public static int run(Console usual, Path cacheRoot, String... arguments) {
    Optional<Lang> asked = Arguments.of(arguments).lang();
    Console console = asked.isPresent() ? usual.in(asked.get()) : usual;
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
        .setExecutionStrategy(parsed -> execute(console, parsed))
        .setParameterExceptionHandler((error, words) -> badUsage(console, error, words))
        .setExecutionExceptionHandler((error, unusedLine, unusedResult) -> failure(console, error));
    int status = line.execute(arguments);
    if (console.out().checkError()) {
      console.note(CliMessage.OUTPUT_FAILED.with());
      status = ExitStatus.JUDGE_FAULT;
    }
    console.err().flush();
    return status;
  }

  private static int execute(Console console, ParseResult parsed) {
    if (console.speaksChinese()
        && parsed.asCommandLineList().stream().anyMatch(CommandLine::isUsageHelpRequested)) {
      parsed.commandSpec().commandLine().setResourceBundle(chineseHelp());
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  /** The English is in the commands' annotations. */
  static ResourceBundle chineseHelp() {
    return ResourceBundle.getBundle("campjudge.cli.help", Locale.CHINESE);
  }

  private static int badUsage(Console console, ParameterException error, String[] arguments) {
    console.note(UsageErrors.of(error, List.of(arguments)));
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
