package campjudge.check;

import campjudge.message.Code;

/** Why one of DMOJ's comparisons did not accept an output. */
public enum ComparisonMessage implements Code {
  LINE_DIFFERS,
  EXTRA_LINES,
  MISSING_LINES,
  NO_ORDER_FITS,
  LINES_RIGHT
}
