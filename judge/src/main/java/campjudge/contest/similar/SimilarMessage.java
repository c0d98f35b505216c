package campjudge.contest.similar;

import campjudge.contest.similar.Similarities.Cause;
import campjudge.message.Code;
import campjudge.message.Message;

/** What comparing the programs found. */
public enum SimilarMessage implements Code {
  FOUND,
  NONE_FOUND,
  NONE_COMPARED,
  PAIR,
  MORE_PAIRS,
  NOT_COMPARED,
  STUDENTS,
  TOO_SHORT,
  COMMON_CODE,
  TOO_LONG,
  OTHER_LANGUAGE,
  NO_SOURCE,
  PAGE_WRITTEN,
  PAGE_NOT_WRITTEN,
  FAILED;

  public static Message of(Cause cause) {
    return valueOf(cause.name()).with();
  }

  public static Message summary(Similarities found) {
    if (found.compared() == 0) {
      return NONE_COMPARED.with();
    }
    return found.pairs().isEmpty()
        ? NONE_FOUND.with(found.compared())
        : FOUND.with(found.pairs().size(), found.compared());
  }
}
