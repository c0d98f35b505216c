package campjudge.language.declared;

import campjudge.message.Code;

/** What only a declared language has to say. */
enum DeclaredMessage implements Code {
  NO_PROGRAM,
  NOT_PROVEN,
  FAILS_SELF_TEST
}
