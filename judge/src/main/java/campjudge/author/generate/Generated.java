package campjudge.author.generate;

import campjudge.message.Message;
import java.nio.file.Path;
import java.util.List;

/**
 * What generating one problem's tests did, or would do.
 *
 * @param changes by file name; a file that is already as it should be has none
 * @param notes what could not be checked, and where old files were kept
 */
public record Generated(
    String problem,
    Path data,
    int tests,
    List<Change> changes,
    boolean written,
    List<Message> notes) {
  /** How a file in the data folder differs from what it should be. */
  public enum Kind {
    ADDED,
    CHANGED,
    REMOVED,
    /** Someone changed it after it was generated. */
    EDITED,
    /** It was never generated, and is in the way. */
    FOREIGN
  }

  /** One file, by its path below the data folder. */
  public record Change(String file, Kind kind) {}
}
