package campjudge.problem.setter;

import campjudge.message.Message;
import campjudge.problem.Tool;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A program that reads an input on standard input and says whether it is valid.
 *
 * @param validStatus the exit status that means valid
 * @param testlib whether it is written with testlib, so that 0 means valid too; some copies of
 *     testlib are changed to exit with 42
 * @param calls the tests that it checks
 * @param obstacle why it cannot be run, if so
 */
public record Validator(
    Tool tool, int validStatus, boolean testlib, List<Call> calls, @Nullable Message obstacle) {
  public Validator(Tool tool, int validStatus, List<Call> calls) {
    this(tool, validStatus, false, calls, null);
  }

  /** The status is null for a run that did not exit by itself. */
  public boolean meansValid(@Nullable Integer status) {
    return status != null && (status == validStatus || (testlib && status == 0));
  }

  /** One test, by name, and the arguments that it is checked with. */
  public record Call(String test, List<String> arguments) {}
}
