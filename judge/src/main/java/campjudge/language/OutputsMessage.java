package campjudge.language;

import campjudge.message.Code;

/** What is wrong with a hand-in for an output-only problem. */
public enum OutputsMessage implements Code {
  PROGRAM,
  NONE,
  UNMATCHED,
  SEVERAL_TESTS,
  SEVERAL_FILES,
  UNREADABLE,
  TOO_LARGE,
  NOT_WANTED
}
