package campjudge.contest;

import campjudge.message.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that had to be guessed or was passed over, which the coach should know.
 *
 * @param contestant whom it concerns; null for the whole contest
 * @param problem the one that rejected work was meant for; null if that is not known
 */
public record Note(
    @Nullable String contestant, Message reason, Kind kind, @Nullable String problem) {
  private static final int MAX_LISTED = 5;

  /** What a note is about. All but the first two say why work was rejected. */
  public enum Kind {
    REMARK,
    /** Files that grading had no use for, such as compiled programs. */
    IGNORED,
    WRONG_NAME,
    WRONG_PLACE,
    WRONG_FILE,
    NOT_OPENED;

    public boolean rejects() {
      return this != REMARK && this != IGNORED;
    }
  }

  public Note(@Nullable String contestant, Message reason) {
    this(contestant, reason, Kind.REMARK, null);
  }

  /** The reason with its lists cut short, so that it stays a line of a terminal. */
  public Message brief() {
    return reason.shortened(MAX_LISTED);
  }

  /** Those that only name ignored files. */
  public static List<Note> ignored(List<Note> notes) {
    return notes.stream().filter(note -> note.kind == Kind.IGNORED).toList();
  }

  /** Those that somebody should read. */
  public static List<Note> notable(List<Note> notes) {
    return notes.stream().filter(note -> note.kind != Kind.IGNORED).toList();
  }
}
