package campjudge.problem;

import campjudge.message.Code;

/** What is wrong with a problem, whatever its format, or with a value that was typed. */
public enum ProblemMessage implements Code {
  NO_PERMISSION,
  UNREADABLE,
  NOT_A_FILE_NAME,
  SAME_FILE,
  SETTINGS_TOO_LARGE,
  MISNAMED,
  A_TIME,
  A_SIZE,
  NOT_A_QUANTITY,
  NO_UNIT,
  UNKNOWN_UNIT,
  TIME_OUT_OF_RANGE,
  SIZE_OUT_OF_RANGE,
  NO_DATA_FOLDER,
  ONE_PROBLEM
}
