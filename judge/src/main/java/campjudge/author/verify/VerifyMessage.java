package campjudge.author.verify;

import campjudge.message.Code;

/** What checking a problem's validators, sample submissions and time limit finds. */
public enum VerifyMessage implements Code {
  OR,
  DOES_NOT_COMPILE,
  COMPILE_ERROR,
  FORBIDDEN_VERDICT,
  MISSING_VERDICT,
  MISSING_VERDICT_IN,
  NOT_PARTIAL,
  WRONG_SCORE,
  WRONG_GROUP_SCORE,
  RANGE,
  EXIT_STATUS,
  WRONG_EXIT_STATUS,
  REJECTS,
  REJECTS_SAYING,
  CANNOT_TIME,
  CANNOT_DERIVE_LIMIT,
  NO_LIMIT,
  NO_LIMIT_BECAUSE,
  LIMIT_GUESSED,
  LIMIT_GUESSED_WITHOUT,
  LIMIT_GUESSED_WITHOUT_MORE,
  LIMIT_DERIVED,
  LEFT_OUT_OF_LIMIT
}
