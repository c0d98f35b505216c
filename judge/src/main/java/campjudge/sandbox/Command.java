package campjudge.sandbox;

import java.nio.file.Path;
import java.util.List;

/**
 * One program to run.
 *
 * @param arguments the program's absolute path, then its arguments
 * @param environment {@code NAME=value} entries beyond the fixed ones; nothing is inherited
 * @param errorsAreOutput whether standard error counts towards the output limit
 */
public record Command(
    List<String> arguments,
    List<String> environment,
    Path directory,
    Endpoint input,
    Endpoint output,
    Access access,
    KillLimits killLimits,
    boolean errorsAreOutput) {
  public Command(
      List<String> arguments,
      List<String> environment,
      Path directory,
      Endpoint input,
      Endpoint output,
      Access access,
      KillLimits killLimits) {
    this(arguments, environment, directory, input, output, access, killLimits, false);
  }

  Command reading(Endpoint other) {
    return new Command(
        arguments, environment, directory, other, output, access, killLimits, errorsAreOutput);
  }

  public Command countingErrors(boolean asOutput) {
    return new Command(
        arguments, environment, directory, input, output, access, killLimits, asOutput);
  }
}
