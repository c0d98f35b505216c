package campjudge.contest.handouts;

import campjudge.message.Code;

/** What the coach is told of a contest's handouts. */
public enum HandoutsMessage implements Code {
  NO_STATEMENT,
  ONLY_README,
  NO_FOLDER,
  PDF_BESIDE,
  LATEX_LEFT_OUT,
  TOO_LARGE,
  NOT_UTF8,
  UNREADABLE,
  IMAGE_MISSING,
  IMAGE_TOO_LARGE,
  WITHHELD,
  NO_SAMPLES,
  SECRET_SAMPLES,
  NO_SAMPLE_GRADER,
  NAMES_CLASH,
  NOT_INSTALLED,
  OUT_INSIDE_PROBLEM,
  FILES,
  BOOKLET_WRITTEN,
  ZIP_WRITTEN
}
