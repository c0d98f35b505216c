package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.Harness;
import campjudge.cli.JudgeCommand;
import campjudge.cli.option.BrokerOptions;
import campjudge.cli.option.MachineOptions;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

/** A command that compiles and runs programs. */
abstract class HarnessCommand implements Callable<Integer> {
  @ParentCommand JudgeCommand judge;

  @Option(names = "--json", description = "Print one JSON document.")
  boolean json;

  @Mixin MachineOptions machine;

  abstract int run(Harness harness, Console console) throws IOException, InterruptedException;

  Harness open() throws IOException {
    return open(null, Overrides.NONE);
  }

  final Harness open(@Nullable BrokerOptions broker, Overrides overrides) throws IOException {
    return Harness.open(machine, broker, overrides, judge.cacheRoot, judge.console);
  }

  /** For a command that serves until it is stopped. */
  static void awaitCtrlC() {
    try {
      new CountDownLatch(1).await();
    } catch (InterruptedException stopped) {
      // That is how it is meant to end.
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Harness harness = open()) {
      try {

        return run(harness, judge.console);
      } catch (BadInputException e) {
        throw new BadInputException(harness.problems.reason(e));
      }
    }
  }
}
