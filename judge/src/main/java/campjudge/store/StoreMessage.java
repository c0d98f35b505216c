package campjudge.store;

import campjudge.message.Code;

/** Why a file could not be stored. */
public enum StoreMessage implements Code {
  LEAVES_FOLDER
}
