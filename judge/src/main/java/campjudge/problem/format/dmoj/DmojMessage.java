package campjudge.problem.format.dmoj;

import campjudge.message.Code;

/** What is wrong with a DMOJ package, and where it is not judged as at home. */
public enum DmojMessage implements Code {
  PYTHON_CHECKER,
  UNSUPPORTED_KEY,
  GENERATOR,
  NO_KEY,
  NO_CASES,
  NO_ARCHIVE,
  BAD_PATTERN,
  SAME_CASE,
  UNPAIRED,
  FEW_POINTS,
  NESTED_BATCH,
  OWN_POINTS,
  BAD_DEPENDENCY,
  ONE_SOURCE,
  BINARY_DATA,
  NEVER_FLUSHES,
  MUST_FLUSH
}
