package campjudge.web.data;

import campjudge.message.Code;

/** Why the server's data cannot be opened, changed or backed up. */
enum DatabaseMessage implements Code {
  IN_USE,
  TOO_NEW,
  NOT_UPGRADED,
  FAILED,
  BACKUP_FAILED,
  DISK_NEARLY_FULL
}
