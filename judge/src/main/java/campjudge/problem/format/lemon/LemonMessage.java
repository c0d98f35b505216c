package campjudge.problem.format.lemon;

import campjudge.message.Code;

/** What is wrong with a Lemon contest's file, and where a task is not judged as Lemon would. */
public enum LemonMessage implements Code {
  NO_COMPILER,
  NO_TASKS,
  BINARY_FORMAT,
  MISSING_FILE,
  NO_JUDGE_SOURCE,
  NO_CASES,
  IN_CASE,
  BAD_DEPENDENCY,
  UNPAIRED_FILES,
  NEGATIVE_SCORE,
  NO_SOURCE_NAME,
  UNSUPPORTED_MODE,
  BAD_PRECISION,
  UNSUPPORTED_DIFF,
  NO_JUDGE,
  JUDGE_BUILT_FROM,
  MISSING_KEY,
  IN_TASK,
  DIFF_SPACE_CHANGE,
  DIFF_TRAILING_SPACE,
  DIFF_PLAIN,
  BAD_JSON,
  BAD_JSON_AT,
  JAVA_RATE,
  PYTHON_RATE,
  OWN_FLAGS,
  UNKNOWN_COMPILER,
  UNSUPPORTED_TYPE,
  UNNAMED_FILES
}
