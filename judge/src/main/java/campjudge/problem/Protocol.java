package campjudge.problem;

/** How a checker or an interactor is called, and how it answers. */
public enum Protocol {
  /** Exit status 42 or 43; {@code score.txt} holds points, {@code score_multiplier.txt} a share. */
  ICPC,
  /** Its {@code points} are a share of the test's score, or a percentage if above 1. */
  TESTLIB,
  /** As testlib, but its {@code points} are the test's score. */
  POLYGON,
  /** As testlib, but its {@code points} are always a percentage. */
  POLYGON_PERCENT,
  /** Writes a whole number of points, out of those that it is told, to a file. */
  LEMON,
  /** Takes input, answer and output; exit status 0 accepts. */
  HUSTOJ,
  /** Takes input and output; exit status 0 accepts. */
  QDUOJ
}
