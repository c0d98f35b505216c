package campjudge.author;

import campjudge.message.Code;

/** What loading a problem has to say, beyond what its reader says. */
public enum LoadMessage implements Code {
  ZIP_NOT_REMOVED
}
