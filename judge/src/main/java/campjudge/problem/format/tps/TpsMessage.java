package campjudge.problem.format.tps;

import campjudge.message.Code;

/** What is wrong with a TPS package. */
public enum TpsMessage implements Code {
  BAD_JSON,
  KEY_MISSING,
  PROGRAM_MISSING,
  NOT_GENERATED,
  NO_GEN_DATA,
  BAD_MAPPING,
  UNKNOWN_SUBTASK,
  NO_TESTS_IN,
  NO_SET,
  UNKNOWN_SET,
  UNKNOWN_DIRECTIVE,
  NAME_MISSING,
  NAME_TAKEN,
  OPEN_QUOTE,
  ONE_FILE,
  NO_GENERATOR,
  ONE_MODEL,
  NOT_A_SOURCE,
  FIFOS,
  STREAMS
}
