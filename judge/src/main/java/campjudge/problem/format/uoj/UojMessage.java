package campjudge.problem.format.uoj;

import campjudge.message.Code;

/** What is wrong with a UOJ package, and where it is not judged as at home. */
public enum UojMessage implements Code {
  NO_VALUE,
  CUSTOM_JUDGER,
  UNSUPPORTED_KEY,
  NO_PROGRAM,
  NO_IMPLEMENTER,
  OTHER_SOURCE,
  NO_TESTS,
  BAD_END,
  BAD_DEPENDENCE,
  OVER_HUNDRED,
  NO_COUNT
}
