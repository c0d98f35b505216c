package campjudge.cluster;

import campjudge.message.Code;

/** What a coordinator or a worker reports about the broker and about each other. */
public enum ClusterMessage implements Code {
  MALFORMED_ADDRESS,
  AUTHORITY_NEEDS_TLS,
  UNREADABLE_AUTHORITY,
  LOGIN_REFUSED,
  NOT_CONNECTED,
  NO_ANSWER,
  UNREACHABLE,
  BROKER_LOST,
  BROKER_BACK,
  LISTENING_AGAIN,
  MESSAGE_DROPPED,
  MESSAGE_REFUSED,
  OTHER_BUILD,
  OTHER_TOOLCHAIN,
  ALL_OF,
  TAKES_NO_JOBS,
  NO_WORKER,
  WAITING,
  INTERRUPTED,
  TOO_MANY_TRIES,
  JOB_GIVEN_BACK,
  ON_WORKER,
  FILE_NOT_SENT,
  FILE_DAMAGED,
  OUTPUT_INCOMPLETE
}
