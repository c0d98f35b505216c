package campjudge.problem.format.cms;

import campjudge.problem.Attachment;
import campjudge.problem.BadInputException;
import campjudge.problem.StatementFile;
import campjudge.problem.StatementFile.Kind;
import campjudge.problem.StatementFile.Language;
import campjudge.problem.Statements;
import campjudge.problem.files.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * Statements under the names that CMS and TPS give them, such as {@code testo/testo.pdf}, {@code
 * statement/index.md} or {@code statements/zh_CN.pdf}.
 *
 * @param usual finds the images, and the statements if none has such a name
 * @param titleText reads the title from the package's settings
 */
public record NamedStatements(Path root, Statements usual, Supplier<Optional<String>> titleText)
    implements Statements {
  private static final List<String> FOLDERS =
      List.of("statement", "statement/md", "statements", "testo");

  @Override
  public Optional<Title> title() {
    try {
      return titleText.get().map(text -> new Title(text, text));
    } catch (BadInputException beingEdited) {
      return Optional.empty();
    }
  }

  @Override
  public List<StatementFile> files(String name) {
    List<StatementFile> found = new ArrayList<>();
    for (String folder : FOLDERS) {
      try (Stream<Path> entries = Files.list(Locations.real(root).resolve(folder))) {
        entries
            .sorted()
            .filter(Attachment::isPlainFile)
            .forEach(file -> of(file).ifPresent(found::add));
      } catch (IOException noSuchFolder) {
        // A package uses one of them.
      }
    }
    return found.isEmpty() ? usual.files(name) : found;
  }

  /** The index.html of TPS is only a page that loads index.md. */
  private static Optional<StatementFile> of(Path file) {
    String stem = CmsPrograms.stemOf(file).toLowerCase(Locale.ROOT);
    Language language;
    if (stem.matches("statement|testo|index")) {
      language = Language.UNMARKED;
    } else if (stem.matches("english|en([_-][a-z]+)?")) {
      language = Language.ENGLISH;
    } else if (stem.matches("chinese|zh([_-][a-z]+)?")) {
      language = Language.CHINESE;
    } else if (stem.matches("italian|[a-z]{2}[_-][a-z]{2}")) {
      language = Language.OTHER;
    } else {
      return Optional.empty();
    }
    return Stream.of(Kind.MD, Kind.PDF, Kind.TEX)
        .filter(kind -> kind.name().equalsIgnoreCase(FilenameUtils.getExtension(file.toString())))
        .map(kind -> new StatementFile(file, kind, language))
        .findFirst();
  }

  @Override
  public List<StatementFile> readmes() {
    return usual.readmes();
  }

  @Override
  public Optional<Attachment> attachment(StatementFile from, String reference) {
    return usual.attachment(from, reference);
  }

  @Override
  public List<Path> documents() {
    return usual.documents();
  }
}
