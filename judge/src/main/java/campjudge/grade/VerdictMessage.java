package campjudge.grade;

import campjudge.message.Code;

/** Why a test or a submission got its verdict. */
public enum VerdictMessage implements Code {
  COMPILER_TIMED_OUT,
  OVER_TIME,
  STOPPED_OVER_TIME,
  IDLE,
  MAYBE_ASLEEP,
  MACHINE_BUSY,
  OVER_MEMORY,
  OVER_OUTPUT,
  MEBIBYTES,
  BYTES,
  NO_SCORE,
  SCORE_FORBIDDEN,
  NEGATIVE_SCORE,
  SHARE_OF_NO_MAXIMUM,
  SCORE_OUT_OF_RANGE,
  PART_MARKS,
  CAPPED,
  PROBLEM_OVER_MAXIMUM,
  GROUP_OVER_MAXIMUM,
  WITH_REMARK,
  INPUT_HAS_NUL,
  INPUT_HAS_TRAILING_SPACES
}
