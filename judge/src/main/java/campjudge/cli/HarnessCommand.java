package campjudge.cli;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.util.concurrent.Callable;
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

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Harness harness = Harness.open(machine, judge.cacheRoot, judge.console)) {
      try {
        return run(harness, judge.console);
      } catch (BadInputException e) {
        throw new BadInputException(harness.inUsersTerms(String.valueOf(e.getMessage())));
      }
    }
  }
}
