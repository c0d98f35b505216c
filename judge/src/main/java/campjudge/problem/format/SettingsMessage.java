package campjudge.problem.format;

import campjudge.message.Code;

/** What is wrong with the limits, checker or subtasks that a problem states. */
public enum SettingsMessage implements Code {
  NO_CHECKER_SOURCE,
  NO_TOLERANCE,
  UNKNOWN_CHECKER,
  UNKNOWN_FLAG,
  BAD_TOLERANCE,
  NO_VALUE,
  CIRCULAR_SUBTASKS
}
