package campjudge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an output is judged. */
public sealed interface Checker {
  /** A comparison that the judge makes itself. It is plain data, so it can be part of a job. */
  sealed interface BuiltIn extends Checker {}

  /** The NOIP rule: equal lines, but for blanks at line ends and empty lines at the end. */
  record Lines() implements BuiltIn {}

  /** Equal lines, but for CRs at line ends and the last newline: Hydro's strict, Lemon's mode 0. */
  record Strict() implements BuiltIn {}

  /** What one of testlib's own checkers would say, with no need to compile it. */
  record Stock(StockChecker checker) implements BuiltIn {}

  /** Equal bytes. The test's files are used as they are, with no clean-up of line ends. */
  record Exact() implements BuiltIn {}

  /** Equal tokens. With a tolerance, the answer's numbers are compared by value. */
  record Tokens(boolean caseSensitive, boolean spaceSensitive, @Nullable Tolerance tolerance)
      implements BuiltIn {}

  /** A number passes if it is within either bound. A bound of zero adds nothing. */
  record Tolerance(double absolute, double relative) {}

  /** Programs that must all accept the output. The last one's score counts. */
  record External(List<Tool> programs, Protocol protocol, List<String> arguments)
      implements Checker {}

  /**
   * A program that talks with the submission.
   *
   * @param afterwards judges what a testlib interactor wrote to its output file, once it has
   *     accepted
   */
  record Interactive(
      Tool interactor, Protocol protocol, List<String> arguments, @Nullable Checker afterwards)
      implements Checker {}
}
