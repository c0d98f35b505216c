package campjudge.web.camp;

import campjudge.message.Code;

/** The notes in a scoreboard's report, which like the server's pages are in two languages. */
enum BoardMessage implements Code {
  HELD,
  RUNNING,
  SUBTASKS,
  PENALTY,
  WAITING,
  REJUDGE_FAILED
}
