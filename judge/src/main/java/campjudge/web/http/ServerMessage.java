package campjudge.web.http;

import campjudge.message.Code;

/** Why the server cannot start. */
enum ServerMessage implements Code {
  CANNOT_LISTEN
}
