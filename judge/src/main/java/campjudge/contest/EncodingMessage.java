package campjudge.contest;

import campjudge.message.Code;

/** Why a source is garbled, and how to have it read in the right encoding. */
public enum EncodingMessage implements Code {
  ONE_FOR_CLASS,
  NOT_UTF8,
  LOOKS_LIKE_UTF8,
  NOT_IN_ENCODING,
  SOURCES_OF,
  SET_IN_CONTEST,
  CHOOSE_ON_PAGE
}
