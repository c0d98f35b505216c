package campjudge.language;

import campjudge.message.Code;

/** What is wrong with the files of a program. */
public enum SourceMessage implements Code {
  REPLACED,
  NO_GRADER,
  GRADER_BROKEN,
  HAS_MAIN,
  NAME_TAKEN,
  CLASS_TAKEN,
  MAIN_TAKEN,
  LOOKS_LIKE_UTF8,
  MISSING,
  TOO_LARGE,
  UNREADABLE,
  SEVERAL_LANGUAGES,
  NONE_IN_FOLDER,
  UNKNOWN_EXTENSION,
  TOO_MANY_FILES,
  LINKS_OUTSIDE,
  NEEDS_TESTLIB
}
