package campjudge.contest.summary;

import campjudge.message.Code;

/** What is wrong with the contests of a summary, and how they were counted. */
public enum SummaryMessage implements Code {
  MISSING,
  NOT_A_FOLDER,
  NOT_GRADED,
  IS_A_SUMMARY,
  TWO_RANKINGS,
  NOT_A_RANKING,
  UNFINISHED,
  GIVEN_TWICE,
  GRADED_TWICE,
  OUT_HOLDS_A_REPORT,
  CHANGED,
  ICPC_AS_POINTS,
  NO_MAXIMUM,
  QUOTED,
  JOINED,
  NEAR_MISS
}
