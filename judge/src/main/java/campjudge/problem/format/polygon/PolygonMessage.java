package campjudge.problem.format.polygon;

import campjudge.message.Code;

/** Why a Polygon package is refused, and what was assumed in reading it. */
enum PolygonMessage implements Code {
  UNSUPPORTED_CHECKER,
  IN_PYTHON2,
  CANNOT_RUN,
  TESTSET_NOT_RUN,
  WRONG_TEST_COUNT,
  NO_TESTS,
  TEST_MISSING,
  INTERACTIVE_ANSWER_MISSING,
  NO_GENERATOR,
  GENERATOR_OF_SEVERAL,
  UNKNOWN_GENERATOR,
  NO_POINTS,
  NO_POINTS_POLICY,
  GROUP_POINTS_IGNORED,
  UNSUPPORTED_POLICY,
  MULTI_PASS,
  CUSTOM_SCORER,
  NO_TESTSET,
  RESOURCE,
  BAD_PATH_PATTERN,
  SOLUTION_RESOURCE
}
