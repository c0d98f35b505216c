package campjudge.grade;

/** The result of a test or a submission. The names are part of the JSON output. */
public enum Verdict {
  AC,
  WA,
  PA,
  TLE,
  MLE,
  OLE,
  RE,
  CE,
  JE,
  SKIP
}
