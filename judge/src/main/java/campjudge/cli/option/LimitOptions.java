package campjudge.cli.option;

import campjudge.problem.Overrides;
import campjudge.problem.Units;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Limits that replace a problem's own. */
public final class LimitOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "TIME",
      description = "CPU time for each test, such as 1.5s.")
  @Nullable String time;

  @Option(
      names = "--memory-limit",
      paramLabel = "SIZE",
      description = "Memory for each test, such as 256m.")
  @Nullable String memory;

  public Overrides overrides() {
    return new Overrides(
        time == null ? null : Units.parseMillis(time),
        memory == null ? null : Units.parseBytes(memory));
  }
}
