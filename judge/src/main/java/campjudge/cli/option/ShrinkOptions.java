package campjudge.cli.option;

import campjudge.cli.CliMessage;
import campjudge.cli.Harness;
import campjudge.practice.stress.Counterexample;
import campjudge.practice.stress.Failure;
import campjudge.practice.stress.FreshTrial;
import campjudge.practice.stress.Reduction;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.Tool;
import campjudge.problem.Units;
import campjudge.report.terminal.StressReport;
import campjudge.store.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a failing input is shrunk and where it goes. */
public final class ShrinkOptions {
  @Option(
      names = "--reference",
      paramLabel = "FILE",
      description = "A right solution, in place of the problem's own.")
  public @Nullable Path reference;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the shrunk input and its answer go (default: failures).")
  Path out = Path.of("failures");

  @Option(
      names = "--shrink-time",
      paramLabel = "TIME",
      description = "The longest to spend shrinking (default: 30s).")
  String time = "30s";

  /** Refuses a mistyped time or an unwritable folder before any work is done. */
  public void prepare() {
    time();
    AtomicFile.clearAbandoned(Destination.writable(out, "--out"));
  }

  public Tool reference(Harness harness, Problem problem) {
    return reference != null
        ? new Tool(reference)
        : FreshTrial.referenceOf(problem, problem.materials().stress(), harness.languages)
            .orElseThrow(() -> new BadInputException(CliMessage.NO_REFERENCE.with(problem.name())));
  }

  private Duration time() {
    return Duration.ofMillis(Units.parseMillis(time));
  }

  public StressReport.Saved shrink(
      Harness harness, FreshTrial freshTrial, Failure failure, Path submission)
      throws IOException, InterruptedException {
    Failure smallest = Reduction.shrink(freshTrial, failure, time());
    String name = FilenameUtils.getBaseName(submission.toAbsolutePath().normalize().toString());
    return new StressReport.Saved(
        Counterexample.of(freshTrial, failure, smallest),
        Counterexample.save(smallest, harness.host.blobs(), out, name));
  }
}
