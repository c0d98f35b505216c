package campjudge.problem.format;

import campjudge.message.Code;

/** What is wrong with a problem's grader. */
public enum GraderMessage implements Code {
  WHICH_ENTRY
}
