package campjudge.report.contest;

import campjudge.contest.Note;
import campjudge.message.Message;
import campjudge.report.Phrase;
import java.util.List;
import java.util.Optional;

/**
 * Why a student who handed in something has no result on a problem.
 *
 * @param notes on work that was meant for the problem, or else on work that may have been
 */
public record Rejection(List<Note> notes) {
  public static final String UNSURE_MARK = "?";
  public static final Phrase UNSURE =
      new Phrase(
          "A file that was not graded may have been meant for this problem", "有文件未评测，可能是本题的");

  private static final Phrase SURE = new Phrase("Handed in, but not graded", "已提交，但未能评测");

  public static Optional<Rejection> of(List<Note> all, String student, String problem) {
    List<Note> own =
        all.stream()
            .filter(note -> note.kind().rejects() && student.equals(note.contestant()))
            .toList();
    List<Note> sure = own.stream().filter(note -> problem.equals(note.problem())).toList();
    List<Note> notes =
        sure.isEmpty() ? own.stream().filter(note -> note.problem() == null).toList() : sure;
    return notes.isEmpty() ? Optional.empty() : Optional.of(new Rejection(notes));
  }

  /** Whether any cell of the board may show {@link #UNSURE_MARK}. */
  public static boolean anyUnsure(List<Note> all) {
    return all.stream().anyMatch(note -> note.kind().rejects() && note.problem() == null);
  }

  public Phrase heading() {
    return isSure() ? SURE : UNSURE;
  }

  public Phrase reason() {
    return Phrase.of(Message.clauses(notes.stream().map(Note::reason).toList()));
  }

  /** For a cell of the board. */
  public Phrase label() {
    if (!isSure()) {
      return new Phrase(UNSURE_MARK, UNSURE_MARK);
    }
    return switch (notes.get(0).kind()) {
      case WRONG_NAME -> new Phrase("wrong name", "文件名错");
      case WRONG_PLACE -> new Phrase("wrong folder", "位置错误");
      case WRONG_FILE -> new Phrase("wrong file", "文件不符");
      case NOT_OPENED -> new Phrase("not opened", "未能打开");
      case REMARK, IGNORED -> throw new IllegalStateException("not a rejection: " + notes);
    };
  }

  private boolean isSure() {
    return notes.get(0).problem() != null;
  }
}
