package campjudge.language;

import campjudge.message.Code;

/** Why a run failed, and what may have caused it. */
public enum CrashMessage implements Code {
  STOPPED,
  EXITED,
  KILLED,
  BAD_MEMORY_ACCESS,
  ABORTED,
  DIVISION_BY_ZERO,
  UNDEFINED_BEHAVIOUR,
  THROWN,
  THROWN_AT,
  STACK_OVERFLOW,
  JAVA_HEAP,
  PROCESS_REFUSED,
  THREAD_REFUSED,
  SIGNAL_REFUSED,
  WINDOWS_FORMAT,
  MISSING_RETURN,
  STATIC_DATA_UNTOUCHED,
  STATIC_DATA_COUNTS,
  STATIC_DATA_TOO_LARGE
}
