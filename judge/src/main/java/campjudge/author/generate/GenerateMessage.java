package campjudge.author.generate;

import campjudge.message.Code;

/** What making a problem's tests has to say. */
public enum GenerateMessage implements Code {
  OTHER_PROBLEM,
  BAD_NAME,
  NOT_A_FOLDER,
  IS_LINK,
  NOT_A_FILE,
  EDITED,
  NOT_GENERATED,
  WOULD_LOSE,
  WOULD_LOSE_MORE,
  OLD_CONTENT_KEPT,
  WRITE_FAILED,
  NOT_WRITABLE,
  RECORD_DAMAGED,
  NOT_A_TEST,
  MORE_FINDINGS,
  VALIDATOR_NOT_RUN,
  NO_REFERENCE,
  PROGRAM_FAILED,
  FOLDER_NOT_EMPTY,
  FOLDER_NOT_MADE
}
