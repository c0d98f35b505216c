package campjudge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program that reads an input on standard input and says whether it is valid.
 *
 * @param validStatus the exit status that means valid
 * @param calls the tests that it checks
 * @param obstacle why it cannot be run, if so
 */
public record Validator(Tool tool, int validStatus, List<Call> calls, @Nullable String obstacle) {
  public Validator(Tool tool, int validStatus, List<Call> calls) {
    this(tool, validStatus, calls, null);
  }

  /** One test, by name, and the arguments that it is checked with. */
  public record Call(String test, List<String> arguments) {}
}
