package campjudge.problem.format.cms;

import campjudge.message.Code;

/** What is wrong with a CMS task, and what is assumed where it is silent. */
public enum CmsMessage implements Code {
  NO_TASK_YAML,
  UNSUPPORTED,
  NOT_BUILT,
  NO_SOURCE,
  TWO_SOURCES,
  PROCESSES,
  NO_COUNT,
  NO_TESTS,
  COUNT_DIFFERS,
  TEST_BEFORE_SUBTASK,
  TEST_AND_COMMAND,
  EMPTY_SUBTASK,
  BAD_SUBTASK,
  BAD_PATTERN,
  HALF_A_SCORE_TYPE,
  DEFAULT_INPUT,
  DEFAULT_OUTPUT,
  UNSCORED_TESTS
}
