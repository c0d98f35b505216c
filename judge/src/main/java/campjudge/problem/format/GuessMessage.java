package campjudge.problem.format;

import campjudge.message.Code;

/** What a reader assumed because the package does not say. */
public enum GuessMessage implements Code {
  NO_LIMITS,
  NO_TIME_LIMIT,
  NO_MEMORY_LIMIT,
  SAMPLES,
  ALL_OR_NOTHING_SUBTASKS,
  SUBTASKS,
  TESTS
}
