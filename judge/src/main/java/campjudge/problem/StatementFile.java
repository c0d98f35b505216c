package campjudge.problem;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A file that holds a problem's statement. */
public record StatementFile(Path path, Kind kind, Language language) {
  /** By extension, the best first. */
  public enum Kind {
    MD,
    HTML,
    PDF,
    TEX
  }

  /** What its name says that it is written in. */
  public enum Language {
    ENGLISH,
    CHINESE,
    UNMARKED,
    OTHER
  }

  public static StatementFile best(List<StatementFile> files, Language wanted) {
    return Collections.min(
        files,
        Comparator.comparing((StatementFile file) -> file.language() != wanted)
            .thenComparing(file -> file.language() != Language.UNMARKED)
            .thenComparing(StatementFile::language)
            .thenComparing(StatementFile::kind));
  }

  public String name() {
    return path.getFileName().toString();
  }
}
