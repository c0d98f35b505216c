package campjudge.problem.format.fps;

import campjudge.message.Code;

/** What is wrong with an FPS file, and where it is not judged as at home. */
public enum FpsMessage implements Code {
  IS_SET,
  NO_PROBLEMS,
  CHOOSE,
  NO_SUCH_PROBLEM,
  NUMBERED,
  BAD_ENCODING,
  UNSUPPORTED,
  UNKNOWN_UNIT,
  TWICE,
  UNPAIRED,
  NO_TESTS,
  REMOTE,
  SAMPLE_COUNTS,
  ONLY_SAMPLE,
  CODE_AROUND
}
