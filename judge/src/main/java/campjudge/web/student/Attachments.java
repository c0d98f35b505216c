package campjudge.web.student;

import campjudge.problem.Attachment;
import campjudge.web.http.Request;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The images and PDFs that a statement shows. No other file of a problem is ever served. */
public final class Attachments {
  private final String problem;
  private final Map<String, Attachment> byName = new ConcurrentHashMap<>();

  Attachments(String problem) {
    this.problem = problem;
  }

  /** Returns its address. */
  String add(Attachment attachment) {
    String own = attachment.path().getFileName().toString();
    String name = own;
    // Each language may have a file of the same name.
    for (int copy = 2;
        !attachment.equals(byName.computeIfAbsent(name, unused -> attachment));
        copy++) {
      name = copy + "-" + own;
    }
    return Words.problemPath(problem) + "/files/" + Request.segment(name);
  }

  Optional<Attachment> find(String name) {
    return Optional.ofNullable(byName.get(name))
        .filter(file -> Attachment.isPlainFile(file.path()));
  }
}
