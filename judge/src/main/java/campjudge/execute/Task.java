package campjudge.execute;

import campjudge.language.Allowance;
import campjudge.language.Source;
import campjudge.store.Hash;
import java.util.List;

/** Work, as plain data that names every file by its content. Equal tasks give equal reports. */
public sealed interface Task {
  Source source();

  /** The programs that the task runs. */
  default List<Source> programs() {
    return List.of(source());
  }

  /** Only compiles. */
  record Compile(Source source) implements Task {}

  /** Compiles if need be, runs in a fresh process, and deals with the output. */
  record Run(Source source, List<String> arguments, Hash input, Allowance allowance, Check check)
      implements Task {}
}
