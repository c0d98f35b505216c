package campjudge.problem;

import java.util.List;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** What a problem's reader may ask of the table of languages. */
public interface SourceTypes {
  /** Those of every language, without the dot. */
  List<String> extensions();

  /** The name of the language that has this extension. */
  Optional<String> languageOf(String extension);

  /** Whether files with this extension belong to programs without marking their language. */
  default boolean isHeader(String extension) {
    return extension.equals("h");
  }

  /** Whether a file of this name is in some language, even if Notepad has added .txt to it. */
  default boolean isSource(String name) {
    return languageOf(FilenameUtils.getExtension(TypedNames.withoutAddedTxt(name))).isPresent();
  }
}
