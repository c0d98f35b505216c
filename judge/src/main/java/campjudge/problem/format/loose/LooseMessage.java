package campjudge.problem.format.loose;

import campjudge.message.Code;

/** What is wrong with tests and programs that lie in a folder with nothing to list them. */
public enum LooseMessage implements Code {
  TESTS_LEFT_OUT,
  NESTED_PROBLEM,
  NO_TESTS,
  ONLY_SAMPLES,
  TOO_DEEP,
  EXTRA_FILES,
  TOO_MANY_FILES,
  NAMED_UNALIKE,
  NO_INPUT,
  COPY_OF_TEST,
  FILES_DIFFER,
  NO_ANSWER,
  NO_ANS_FILE,
  GRADER,
  BESIDE_MANAGER,
  UNUSABLE_INTERACTOR,
  LIBRARY_AND_CHECKER,
  LIBRARY_WITHOUT_INTERACTOR,
  UNUSABLE_CHECKER,
  AMBIGUOUS
}
