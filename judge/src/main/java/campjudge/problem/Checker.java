package campjudge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** How an output is judged. */
public sealed interface Checker {
  /** A comparison that the judge makes itself. It is plain data, so it can be part of a job. */
  sealed interface BuiltIn extends Checker {}

  /** The NOIP rule: equal lines, but for blanks at line ends and empty lines at the end. */
  record Lines() implements BuiltIn {}

  /** Equal lines, but for CRs at line ends and the last newline: Hydro's strict. */
  record Strict() implements BuiltIn {}

  /**
   * Lemon's mode 0: equal lines, and any empty ones after them.
   *
   * @param needsLastNewline whether the answer, as saved, ends with one
   */
  record LemonLines(boolean needsLastNewline) implements BuiltIn {}

  /**
   * Equal words on the same lines, where blank lines do not count: DMOJ's standard checker.
   *
   * @param asDiff as {@code diff -Bb}, which is SYZOJ's rule: a line may not gain or lose its
   *     indent, and a CR is only a space
   */
  record WordLines(boolean asDiff) implements BuiltIn {}

  /**
   * One of DMOJ's other built-in checkers.
   *
   * @param precision the decimals that count, for the rules about floats
   */
  record Dmoj(Rule rule, int precision) implements BuiltIn {
    /** Named as in DMOJ, with one for each choice of arguments. */
    public enum Rule {
      IDENTICAL,
      RSTRIPPED,
      RSTRIPPED_FILTERED,
      FLOATS,
      FLOATS_ABSOLUTE,
      FLOATS_RELATIVE,
      SORTED_LINES,
      SORTED_WORDS,
      EASY,
      LINE_COUNT
    }
  }

  /** What one of testlib's own checkers would say, with no need to compile it. */
  record Stock(StockChecker checker) implements BuiltIn {}

  /** Equal bytes. The test's files are used as they are, with no clean-up of line ends. */
  record Exact() implements BuiltIn {}

  /** Equal tokens. With a tolerance, the answer's numbers are compared by value. */
  record Tokens(boolean caseSensitive, boolean spaceSensitive, @Nullable Tolerance tolerance)
      implements BuiltIn {}

  /** A number passes if it is within either bound. A bound of zero adds nothing. */
  record Tolerance(double absolute, double relative) {}

  /**
   * Programs that must all accept the output. The last one's score counts.
   *
   * @param stated whether the package names the protocol; if not, it is proven before grading
   */
  record External(
      List<Tool> programs,
      Protocol protocol,
      List<String> arguments,
      List<String> environment,
      boolean stated)
      implements Checker {
    public External(List<Tool> programs, Protocol protocol, List<String> arguments) {
      this(programs, protocol, arguments, List.of(), true);
    }

    public static External assumed(Tool program, Protocol protocol) {
      return new External(List.of(program), protocol, List.of(), List.of(), false);
    }

    @Override
    public Checker withEnvironment(List<String> variables) {
      return new External(programs, protocol, arguments, variables, stated);
    }
  }

  /** There is nothing to check, as where an interactor has the last word. */
  record None() implements Checker {}

  /** The same checker, whose program, if it has one, gets these {@code NAME=value} entries. */
  default Checker withEnvironment(List<String> variables) {
    return this;
  }
}
