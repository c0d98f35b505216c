package campjudge.sandbox;

import campjudge.message.Code;

/** Why the sandbox could not run a command. */
public enum SandboxMessage implements Code {
  NO_LIBRARIES,
  NO_UTIL_LINUX,
  NO_LANDLOCK,
  OLD_GLIBC,
  NO_BUBBLEWRAP,
  NOT_TRACED,
  DESCRIPTOR_INHERITED,
  NOT_PROVEN,
  KIND_FAILED,
  NONE_WORKS,
  UNKNOWN,
  LISTENER_TAKEN,
  MEMORY_HIDDEN,
  LIMIT_TOO_LOW,
  FILTER_FAILED,
  CALL_FAILED,
  OUTPUT_NOT_STORED,
  NOT_STARTED,
  CHILD_ENDED,
  KILLED_FROM_OUTSIDE
}
