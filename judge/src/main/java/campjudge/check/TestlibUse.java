package campjudge.check;

import campjudge.problem.Protocol;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the source of a checker or an interactor shows about how it answers. */
public enum TestlibUse {
  /** It chooses its exit status and its message itself. */
  BY_HAND,
  /** It answers through {@code testlib.h}, which can write the verdict to a file. */
  LIBRARY,
  /**
   * Its messages hold Hydro's {@code score(N)} or {@code status(N)}. From any other program, they
   * are echoed text.
   */
  HYDRO_SCORES;

  private static final Pattern REGISTERS =
      Pattern.compile(
          "\\bregister(TestlibCmd|Interaction)\\s*\\(\\s*(\\w+)\\s*,[^;]*?(\\w+)[\\s)]*;");

  /** Such a program would notice the arguments that ask for the report. */
  private static final String COUNTS_ARGUMENTS =
      "\\b%1$s\\s*(!=|==|>|<=)|(!=|==|<)\\s*%1$s\\b|\\b%2$s\\s*\\[\\s*[4-9]";

  private static final Pattern SCORES = Pattern.compile("[\"'`][^\"\\n]*(score|status)\\(");

  /** The source is the program's own text, without {@code testlib.h}. */
  public static TestlibUse of(Protocol protocol, String source) {
    if (protocol == Protocol.HYDRO_TESTLIB && SCORES.matcher(source).find()) {
      return HYDRO_SCORES;
    }
    Matcher call = REGISTERS.matcher(source);
    return call.find()
            && !Pattern.compile(COUNTS_ARGUMENTS.formatted(call.group(2), call.group(3)))
                .matcher(source)
                .find()
        ? LIBRARY
        : BY_HAND;
  }
}
