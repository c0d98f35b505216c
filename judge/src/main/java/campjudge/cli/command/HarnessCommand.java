package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.Harness;
import campjudge.cli.JudgeCommand;
import campjudge.cli.option.MachineOptions;
import campjudge.problem.BadInputException;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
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

  /** Sets the harness up further, before the command runs. */
  void prepare(Harness harness, Console console) throws IOException {}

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
    try (Harness harness = Harness.open(machine, judge.cacheRoot, judge.console)) {
      try {
        prepare(harness, judge.console);
        return run(harness, judge.console);
      } catch (BadInputException e) {
        throw new BadInputException(harness.inUsersTerms(String.valueOf(e.getMessage())));
      }
    }
  }
}
