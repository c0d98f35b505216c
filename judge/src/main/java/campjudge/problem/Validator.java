package campjudge.problem;

import java.util.List;

/**
 * A program that reads an input on standard input and says whether it is valid.
 *
 * @param validStatus the exit status that means valid
 * @param calls the tests that it checks
 */
public record Validator(Tool tool, int validStatus, List<Call> calls) {
  /** One test, by name, and the arguments that it is checked with. */
  public record Call(String test, List<String> arguments) {}
}
