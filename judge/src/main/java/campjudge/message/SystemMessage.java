package campjudge.message;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The system's usual errors. The English is the system's own, by which they are known. */
public enum SystemMessage implements Code {
  PERMISSION_DENIED,
  NOT_PERMITTED,
  NO_SUCH_FILE,
  NOT_A_FOLDER,
  IS_A_FOLDER,
  EXISTS,
  NOT_EMPTY,
  READ_ONLY,
  DISK_FULL,
  OVER_QUOTA,
  TOO_LARGE,
  NAME_TOO_LONG,
  TOO_MANY_FILES,
  LINK_LOOP,
  IO_ERROR,
  CONNECTION_REFUSED,
  CONNECTION_RESET,
  CONNECT_TIMED_OUT,
  NO_ROUTE,
  NO_NETWORK,
  UNKNOWN_HOST,
  NO_NAME_SERVICE;

  /** What went wrong, with the file if the exception names one. */
  public static Message of(IOException e) {
    if (e instanceof JudgeException ours) {
      return ours.reason();
    }
    String said = e.getMessage() == null ? e.toString() : e.getMessage();
    SystemMessage implied = impliedBy(e);
    return implied != null ? CommonMessage.ABOUT.with(said, implied.with()) : of(said);
  }

  /** Java keeps no error number, and writes "ERROR", "FILE: ERROR" or "FILE (ERROR)". */
  public static Message of(String said) {
    for (SystemMessage code : values()) {
      Message error = code.with();
      if (said.equals(error.toString())) {
        return error;
      }
      for (String ending : List.of(": " + error, " (" + error + ")")) {
        if (said.endsWith(ending)) {
          return CommonMessage.ABOUT.with(
              said.substring(0, said.length() - ending.length()), error);
        }
      }
    }
    return Message.of(said);
  }

  /** These exceptions name only the file. */
  private static @Nullable SystemMessage impliedBy(IOException e) {
    if (!(e instanceof FileSystemException failure) || failure.getReason() != null) {
      return null;
    }
    if (e instanceof AccessDeniedException) {
      return PERMISSION_DENIED;
    }
    if (e instanceof NoSuchFileException) {
      return NO_SUCH_FILE;
    }
    if (e instanceof NotDirectoryException) {
      return NOT_A_FOLDER;
    }
    if (e instanceof FileAlreadyExistsException) {
      return EXISTS;
    }
    return e instanceof DirectoryNotEmptyException ? NOT_EMPTY : null;
  }
}
