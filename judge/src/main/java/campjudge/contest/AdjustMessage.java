package campjudge.contest;

import campjudge.message.Code;

/** What is wrong with an adjustment, and how one is shown. */
public enum AdjustMessage implements Code {
  NOT_AN_ADJUSTMENT,
  MISSING_KEY,
  COMMA_IN_REASON,
  NO_REASON,
  LONG_REASON,
  TOO_MANY_POINTS,
  UNKNOWN_STUDENT,
  UNKNOWN_PROBLEM,
  SEVERAL_STUDENTS,
  HEADING,
  SECTION,
  LINE,
  POINTS,
  CHANGE,
  AT_MAXIMUM,
  AT_ZERO
}
