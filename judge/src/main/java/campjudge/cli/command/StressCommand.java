package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.LimitOptions;
import campjudge.cli.option.ShrinkOptions;
import campjudge.grade.Submission;
import campjudge.practice.stress.FreshTrial;
import campjudge.practice.stress.Search;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.Units;
import campjudge.problem.format.Problems;
import campjudge.problem.setter.Recipe;
import campjudge.report.json.StressJson;
import campjudge.report.terminal.ProgressBar;
import campjudge.report.terminal.StressReport;
import campjudge.report.terminal.TerminalMessage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Look for a small input on which a submission fails.",
    footer = {
      "",
      "Examples:",
      "  judge stress problems/target-sudoku Main.java",
      "  judge stress Main.java --generator 'Gen.java {seed}' --reference Brute.java"
    })
public final class StressCommand extends HarnessCommand {
  private static final String DEFAULT_TIME = "30s";

  @Parameters(
      arity = "1..2",
      paramLabel = "[PROBLEM] SUBMISSION",
      hideParamSyntax = true,
      description = "Without a problem, give --generator and --reference.")
  List<Path> paths;

  @Option(
      names = "--generator",
      paramLabel = "COMMAND",
      description = "A source file and its arguments. The seed replaces {seed}, or comes last.")
  @Nullable String generator;

  @Option(names = "--runs", paramLabel = "N", description = "Stop after this many inputs.")
  @Nullable Long runs;

  @Option(
      names = "--time",
      paramLabel = "TIME",
      description = "Stop after this long (default: " + DEFAULT_TIME + ", unless --runs is given).")
  @Nullable String time;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The first seed; the rest count up from it (default: 1).")
  long seed = 1;

  @Mixin ShrinkOptions shrinking;
  @Mixin LimitOptions limits;

  @Override
  Harness open() throws IOException {
    return open(null, limits.overrides());
  }

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Search.Bounds bounds = bounds();
    shrinking.prepare();

    boolean alone = paths.size() == 1;
    if (alone && (generator == null || shrinking.reference == null)) {
      throw new BadInputException(CliMessage.NOTHING_TO_STRESS.with());
    }
    Problem problem =
        alone ? Problems.withoutFolder(limits.overrides()) : harness.problems.load(paths.get(0));

    Path path = paths.get(paths.size() - 1);
    var freshTrial =
        new FreshTrial(
            harness.grader,
            problem,
            FreshTrial.lastTest(problem),
            new Submission(path.toString(), harness.sources.read(path)),
            shrinking.reference(harness, problem),
            harness.executor.shares());
    Recipe.Generated command =
        generator != null
            ? Problems.stressCommand(generator)
            : problem.materials().stress().generator();
    if (command == null) {
      throw new BadInputException(CliMessage.NO_GENERATOR.with(problem.name()));
    }
    var compileError = freshTrial.compileError();
    if (compileError.isPresent()) {
      if (json) {
        StressJson.printCompileError(console.out(), compileError.get(), harness.host.confined());
      } else {
        StressReport.printCompileError(console.out(), console.outTerminal(), compileError.get());
      }
      return ExitStatus.NOT_AS_EXPECTED;
    }
    Search.Ended search;
    try (ProgressBar bar =
        console.progress(
            console.errTerminal().line(TerminalMessage.STRESSING.with()),
            runs == null ? ProgressBar.UNKNOWN : runs)) {
      search =
          new Search(freshTrial, command, bounds).run(harness.executor.parallelism(), bar::advance);
    }
    StressReport.Saved saved =
        search.found() == null
            ? null
            : shrinking.shrink(harness, freshTrial, search.found().failure(), path);
    if (json) {
      StressJson.print(console.out(), search, saved, harness.host.confined());
    } else {
      StressReport.print(console.out(), console.outTerminal(), search, saved);
    }
    return saved == null ? ExitStatus.OK : ExitStatus.NOT_AS_EXPECTED;
  }

  private Search.Bounds bounds() {
    if (runs != null && runs < 1) {
      throw new BadInputException(CliMessage.BAD_RUNS.with());
    }
    Duration longest =
        time == null && runs != null
            ? Duration.ofDays(365)
            : Duration.ofMillis(Units.parseMillis(Objects.requireNonNullElse(time, DEFAULT_TIME)));
    return new Search.Bounds(seed, Objects.requireNonNullElse(runs, Long.MAX_VALUE), longest);
  }
}
