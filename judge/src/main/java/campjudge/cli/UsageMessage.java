package campjudge.cli;

import campjudge.message.Code;

/** What is wrong with a command line. */
public enum UsageMessage implements Code {
  NO_COMMAND,
  UNKNOWN_COMMAND,
  UNKNOWN_OPTION,
  EXTRA_ARGUMENT,
  MISSING,
  NEEDS_VALUE,
  REPEATED,
  NOT_A_NUMBER,
  BAD_VALUE,
  BAD_CHOICE,
  BAD_LANG,
  BAD_INIT_LANGUAGE
}
