package campjudge.report;

import campjudge.message.Code;

/** Why a report cannot be written. */
public enum ReportMessage implements Code {
  UNKNOWN_LIST,
  IN_THE_WAY,
  NOT_WRITTEN
}
