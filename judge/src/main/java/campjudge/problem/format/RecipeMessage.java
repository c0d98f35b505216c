package campjudge.problem.format;

import campjudge.message.Code;

/** What is wrong with the way a problem's tests are to be made. */
enum RecipeMessage implements Code {
  NOT_GENERATED,
  UNFINISHED,
  NO_CHOSEN_REFERENCE,
  NO_REFERENCE,
  NOTHING_TO_GENERATE,
  BAD_TEST_NAME,
  LINK_LEADS_OUTSIDE,
  SETTINGS_NEVER_READ,
  COPIED_ONTO_ITSELF,
  TEST_NEVER_READ,
  NO_COMMAND,
  NO_STRESS_COMMAND,
  NO_SUCH_FILE
}
