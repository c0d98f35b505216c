package campjudge.contest.intake;

import campjudge.contest.Note;
import campjudge.message.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the notes on one student, and keeps track of the files that are accounted for. */
final class StudentNotes {
  private final String student;
  private final List<Note> notes;
  private final Set<StudentFile> accounted = new HashSet<>();

  StudentNotes(String student, List<Note> notes) {
    this.student = student;
    this.notes = notes;
  }

  void remark(Message reason) {
    notes.add(new Note(student, reason));
  }

  /**
   * @param problem null if the work may have been meant for any
   */
  void reject(Note.Kind why, @Nullable WantedSource problem, Message reason) {
    notes.add(new Note(student, reason, why, problem == null ? null : problem.name()));
  }

  /** The files are graded, or named in a note. */
  void account(List<StudentFile> files) {
    accounted.addAll(files);
  }

  /** The files' labels for a note, by which they are accounted for. */
  Message naming(List<StudentFile> files) {
    account(files);
    return Message.list(files.stream().map(StudentFile::label).toList());
  }

  List<StudentFile> unaccounted(List<StudentFile> files) {
    return files.stream().filter(file -> !accounted.contains(file)).toList();
  }

  /** Names whatever was neither graded nor mentioned. */
  void ignoreRest(List<StudentFile> files) {
    List<StudentFile> rest = unaccounted(files);
    if (!rest.isEmpty()) {
      notes.add(
          new Note(student, IntakeMessage.IGNORED.with(naming(rest)), Note.Kind.IGNORED, null));
    }
  }
}
