package campjudge.problem.format.syzoj;

import campjudge.message.Code;

/** What is wrong with a SYZOJ package, and where it is not judged as at home. */
public enum SyzojMessage implements Code {
  NO_SUBTASKS,
  NO_KEY,
  NO_ANSWERS,
  SHORT_RULE,
  BAD_RULE,
  UNKNOWN_LANGUAGE,
  EXTRA_SOURCE,
  VERSIONS_DIFFER
}
