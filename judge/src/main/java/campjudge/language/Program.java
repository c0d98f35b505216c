package campjudge.language;

import campjudge.sandbox.Budget;
import campjudge.sandbox.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A compiled program, which any number of threads may run at once. */
public interface Program {
  /** How to start the program's process. */
  record Launch(
      List<String> arguments, List<String> environment, List<Path> readable, Budget budget) {}

  /** Surrounds a process with its input and output. Each call starts from a clean slate. */
  interface Stage {
    Outcome perform(Launch launch) throws IOException, InterruptedException;
  }

  /** May use the stage more than once; the last time is the one that counts. */
  Execution run(Allowance allowance, Stage stage) throws IOException, InterruptedException;
}
