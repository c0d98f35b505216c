package campjudge.contest;

import campjudge.message.Code;

/** Why a contest cannot be graded, or its results cannot be stored. */
enum ContestMessage implements Code {
  UNKNOWN_REJUDGE,
  JOURNAL_IS_LINK,
  JOURNAL_TOO_NEW,
  NOT_A_JOURNAL,
  JOURNAL_NOT_WRITTEN,
  OUT_INSIDE_INPUT,
  OUT_NOT_A_FOLDER,
  OUT_OF_ANOTHER_CONTEST,
  MARK_UNREADABLE,
  OUT_IN_USE,
  SOURCE_DENIED,
  FLAGS_REJECTED
}
