package campjudge.web.camp;

import campjudge.report.Phrase;
import campjudge.web.data.Account;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What problems are called on one viewer's page. */
public interface Titles {
  Titles FOLDER_NAMES = name -> new Phrase(name, name);

  /** The folder's name, if the problem has no title or is hidden from the viewer. */
  Phrase of(String problem);

  /** For where only plain text may stand, such as a window's title. */
  default String plain(String problem) {
    Phrase title = of(problem);
    return title.english().equals(title.chinese()) ? title.english() : title.both();
  }

  /** The same for the coach, who also knows problems by their folders. */
  default String withName(String problem) {
    return plain(problem).equals(problem) ? problem : plain(problem) + " (" + problem + ")";
  }

  static Titles shownTo(Account viewer, Camp camp) {
    Map<String, Phrase> known = new ConcurrentHashMap<>();
    return problem ->
        known.computeIfAbsent(
            problem,
            name ->
                camp.problem(camp.visibilityFor(viewer), name)
                    .map(Catalog.Ready::title)
                    .orElseGet(() -> FOLDER_NAMES.of(name)));
  }
}
