package campjudge.doctor;

import campjudge.message.Code;

/** What the checks of a machine find. */
enum DoctorMessage implements Code {
  NO_SHELL,
  LOOP_NOT_STOPPED,
  SANDBOX_OFF,
  READ_FILE,
  WRITE_FILE,
  START_PROCESS,
  SIGNAL_JUDGE,
  SANDBOX_WORKS,
  SANDBOX_INSTEAD,
  NOT_DENIED,
  CHECK_UNFINISHED,
  UNSAFE,
  NO_SELF_TEST,
  SELF_TEST_FAILED,
  NO_LEAN_RUNTIME,
  TOOLCHAIN_WORKS
}
