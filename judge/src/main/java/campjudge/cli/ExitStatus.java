package campjudge.cli;

import campjudge.author.Verified;
import campjudge.grade.Verdict;

/** The exit statuses that scripts rely on. */
final class ExitStatus {
  static final int OK = 0;
  static final int NOT_AS_EXPECTED = 1;
  static final int BAD_INPUT = 2;
  static final int JUDGE_FAULT = 3;
  static final int INTERRUPTED = 130;

  private ExitStatus() {}

  static int of(Verified.Status status) {
    return switch (status) {
      case AS_EXPECTED, NOT_RUN -> OK;
      case UNEXPECTED -> NOT_AS_EXPECTED;
      case JUDGE_ERROR -> JUDGE_FAULT;
    };
  }

  static int of(Verdict verdict) {
    return verdict == Verdict.AC ? OK : verdict == Verdict.JE ? JUDGE_FAULT : NOT_AS_EXPECTED;
  }
}
