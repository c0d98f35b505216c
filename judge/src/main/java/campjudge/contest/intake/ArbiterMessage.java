package campjudge.contest.intake;

import campjudge.message.Code;

/** What is refused or assumed in an Arbiter contest. */
enum ArbiterMessage implements Code {
  FILE_TWICE,
  NO_NAME,
  NOT_NUMBERED,
  TESTS_UNUSED,
  IN_KEY,
  NO_TEST_FILE,
  UNSUPPORTED,
  OWN_FOLDER,
  NO_TIME_LIMIT,
  NO_MEMORY_LIMIT,
  NO_COMPARER,
  OWN_COMPARER,
  MAY_TOLERATE,
  COMPARER_NOT_RUN
}
