package campjudge.practice.stress;

import campjudge.message.Code;

/** Why a search or a shrinking cannot go on. */
enum StressMessage implements Code {
  NEEDS_TYPED_INPUT,
  NOT_COMPILED,
  VALIDATOR_REJECTS,
  REFERENCE_FAILS,
  THE_REFERENCE,
  CANNOT_JUDGE,
  GENERATOR_FAILS,
  USELESS_INPUT,
  SUBMISSION_PASSES,
  CANNOT_SHRINK,
  NOT_A_FOLDER
}
