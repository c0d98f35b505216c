package campjudge.contest.intake;

import campjudge.message.Code;

/** Why a contest's roster cannot be read. */
enum RosterMessage implements Code {
  SEVERAL_COLUMNS,
  SEVERAL_NAMES,
  SEVERAL_SHEETS,
  EXTRA_CELLS,
  OPEN_QUOTE,
  TOO_LARGE,
  WORKBOOK,
  NOT_UTF_8,
  NOT_IN_ENCODING,
  NO_FILE_KEY,
  WIDE_SEPARATOR,
  NAME_TWICE,
  UNREADABLE,
  NO_SUCH_COLUMN,
  EMPTY,
  UNKNOWN_ENCODING
}
