package campjudge.problem.format.bare;

import campjudge.message.Code;

/** Why a folder is not read as bare tests, and what is assumed when it is. */
public enum BareMessage implements Code {
  LEMON_CONTEST,
  ARBITER_CONTEST,
  PART_OF_PACKAGE,
  UNREAD_SETTINGS,
  UNREAD_LIMIT,
  UNSUPPORTED_FORMAT,
  OTHER_CONFIG,
  UNREAD_LEMON_SETTINGS,
  NO_SUBTASKS,
  ONLY_SAMPLES
}
