package campjudge.message;

/** Sentences that only hold others. */
public enum CommonMessage implements Code {
  /** Stands for plain text where JSON needs a code. */
  TEXT,
  COMMAS,
  AND_MORE,
  SEMICOLONS,
  LINES,
  ABOUT,
  AT_LINE
}
