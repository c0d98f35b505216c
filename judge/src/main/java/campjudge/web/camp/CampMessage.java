package campjudge.web.camp;

import campjudge.message.Code;

/** What goes wrong while the server grades and runs programs. */
enum CampMessage implements Code {
  PROBLEMS_UNREADABLE,
  WILL_RETRY,
  PROBLEM_GONE,
  JUDGE_ERROR,
  RUN_FAILED,
  STRESS_FAILED,
  NO_SAMPLE_GRADER
}
