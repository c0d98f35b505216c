package campjudge.language;

import campjudge.sandbox.Access;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A compiled program, which any number of threads may run at once. */
public interface Program {
  /** How to start the program's process. */
  record Launch(
      List<String> arguments, List<String> environment, Access access, KillLimits killLimits) {
    /** The whole command, with the files and streams of one run. */
    public Command command(
        List<String> moreArguments,
        Path folder,
        Endpoint input,
        Endpoint output,
        List<Path> moreReadable,
        List<Path> writable) {
      var widened =
          new Access(
              access.profile(),
              Stream.concat(access.readable().stream(), moreReadable.stream()).toList(),
              writable);
      return new Command(
          Stream.concat(arguments.stream(), moreArguments.stream()).toList(),
          environment,
          folder,
          input,
          output,
          widened,
          killLimits);
    }
  }

  /** Runs a process with its input and output. Each call starts with fresh files. */
  interface Stage {
    Outcome perform(Launch launch) throws IOException, InterruptedException;
  }

  /** May use the stage more than once; the last time is the one that counts. */
  Execution run(JudgedLimits limits, Stage stage) throws IOException, InterruptedException;

  /** Does now whatever compiling a long run would have to do. */
  default void prepare() throws IOException, InterruptedException {}

  /**
   * One run on the standard streams.
   *
   * @param output a file to be made
   */
  record Case(JudgedLimits limits, List<String> arguments, Path input, Path output) {}

  /**
   * Runs a test in a process that runs this program's other tests too, where the language can.
   *
   * @return empty unless it finished, and would have in a fresh process
   */
  default Optional<Execution> runShared(Case test) throws IOException, InterruptedException {
    return Optional.empty();
  }

  /** The output of {@link #runShared} was not accepted. */
  default void sharedRunWasRejected() {}

  /**
   * Like {@link #runShared}, but for any program and outcome, and so not faithful enough to grade
   * with: confirm whatever it shows in a fresh process.
   *
   * @return empty if the language cannot, or the program hung or took the process down with it
   */
  default Optional<Execution> runInSearch(Case input) throws IOException, InterruptedException {
    return Optional.empty();
  }

  /** For a stage that cannot start again. */
  default Execution runOnce(JudgedLimits limits, Stage stage)
      throws IOException, InterruptedException {
    return run(limits, stage);
  }
}
