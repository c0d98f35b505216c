package campjudge.cli;

import campjudge.author.verify.Verified;
import campjudge.grade.Verdict;

/** The exit statuses that scripts rely on. */
public final class ExitStatus {
  public static final int OK = 0;
  public static final int NOT_AS_EXPECTED = 1;
  public static final int BAD_INPUT = 2;
  public static final int JUDGE_FAULT = 3;
  public static final int INTERRUPTED = 130;

  private ExitStatus() {}

  public static int of(Verified.Status status) {
    return switch (status) {
      case AS_EXPECTED, NOT_RUN -> OK;
      case UNEXPECTED -> NOT_AS_EXPECTED;
      case JUDGE_ERROR -> JUDGE_FAULT;
    };
  }

  public static int of(Verdict verdict) {
    return verdict == Verdict.AC ? OK : verdict == Verdict.JE ? JUDGE_FAULT : NOT_AS_EXPECTED;
  }
}
