package campjudge.problem;

import org.jspecify.annotations.Nullable;

/** How an output is judged against the answer. */
public sealed interface Checker {
  /** The NOIP rule: equal lines, but for blanks at line ends and empty lines at the end. */
  record Lines() implements Checker {}

  /** Equal bytes. The test's files are used as they are, with no clean-up of line ends. */
  record Exact() implements Checker {}

  /** Equal tokens. With a tolerance, the answer's numbers are compared by value. */
  record Tokens(boolean caseSensitive, boolean spaceSensitive, @Nullable Tolerance tolerance)
      implements Checker {}

  /** A number passes if it is within either bound. A bound of zero adds nothing. */
  record Tolerance(double absolute, double relative) {}
}
