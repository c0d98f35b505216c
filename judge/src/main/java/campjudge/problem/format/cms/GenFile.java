package campjudge.problem.format.cms;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Numbers;
import campjudge.problem.format.Subtasks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code gen/GEN} says of the tests: how many there are, and where subtasks start. */
record GenFile(int tests, List<Subtask> subtasks) {
  /** It holds the tests numbered {@code from} up to, but not including, {@code to}. */
  record Subtask(double points, int from, int to) {}

  private record Start(int line, double points, int test) {}

  static GenFile read(Path file) {
    List<String> lines = TextFiles.readSettings(file).lines().toList();
    List<Start> starts = new ArrayList<>();
    int tests = 0;
    for (int i = 0; i < lines.size(); i++) {
      String[] parts = lines.get(i).split("#", 2);
      boolean test = !parts[0].isBlank();
      String comment = parts.length > 1 ? parts[1].strip() : "";
      try {
        if (test && (comment.startsWith("COPY:") || comment.startsWith("ST:"))) {
          throw new BadInputException(CmsMessage.TEST_AND_COMMAND.with());
        } else if (test || comment.startsWith("COPY:")) {
          tests++;
        } else if (comment.startsWith("STDEP:")) {
          throw new BadInputException(CmsMessage.UNSUPPORTED.with("#STDEP"));
        } else if (comment.startsWith("ST:")) {
          if (starts.isEmpty() && tests > 0) {
            throw new BadInputException(CmsMessage.TEST_BEFORE_SUBTASK.with());
          }
          starts.add(new Start(i + 1, Numbers.decimal(comment.substring(3).strip()), tests));
        }
      } catch (BadInputException e) {
        throw new BadInputException(file, i + 1, e.reason());
      }
    }
    List<Subtask> subtasks = new ArrayList<>();
    for (int i = 0; i < starts.size(); i++) {
      Start start = starts.get(i);
      int end = i + 1 < starts.size() ? starts.get(i + 1).test() : tests;
      if (end == start.test()) {
        throw new BadInputException(
            file, start.line(), CmsMessage.EMPTY_SUBTASK.with(Subtasks.name(i + 1)));
      }
      subtasks.add(new Subtask(start.points(), start.test(), end));
    }
    return new GenFile(tests, subtasks);
  }
}
