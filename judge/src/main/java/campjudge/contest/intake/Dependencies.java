package campjudge.contest.intake;

import campjudge.language.Language;
import campjudge.language.SourceReader;
import campjudge.language.SourceScanner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Tells which of the files near a source it imports or includes, directly or through others. */
final class Dependencies {
  private static final Pattern WORD = Pattern.compile("(?U)(\\w+)");
  private static final Pattern LIBRARY_IMPORT =
      Pattern.compile("\\bimport\\s+javax?\\.[\\w.]*\\.(\\w+)\\s*;");

  /** The name of a function where it is declared, and where it is defined. */
  private static final Pattern DECLARED =
      Pattern.compile("\\b(\\w++)\\s*+\\([^(){};]*+\\)[\\w\\s]*+;|\\bextern\\b[\\w\\s]*\\b(\\w+)");

  private static final Pattern DEFINED =
      Pattern.compile(
          "\\b(?!(?:if|for|while|switch)\\b)(\\w++)\\s*+\\([^(){};]*+\\)[\\w\\s]*+[{:]");

  private static final Pattern PASCAL_USES =
      Pattern.compile("(?i)\\buses\\s([^;]*+);|\\{\\$i(?:nclude)?\\s([^}]*+)}");
  private static final Pattern RUST_MODULE = Pattern.compile("\\bmod\\s++(\\w++)\\s*+;");
  private static final Pattern GO_DECLARED =
      Pattern.compile("(?m)^(?:func|type|var|const)\\h++(\\w++)");

  private final StudentFile entry;
  private final Language language;
  private final Map<StudentFile, String> texts = new LinkedHashMap<>();
  private final List<StudentFile> taken = new ArrayList<>();

  private Dependencies(StudentFile entry, Language language) {
    this.entry = entry;
    this.language = language;
  }

  static List<StudentFile> usedBy(StudentFile entry, Language language, List<StudentFile> near)
      throws IOException {
    var search = new Dependencies(entry, language);
    for (StudentFile file : near) {
      if (language.uses(SourceReader.extension(file.path()))
          && (language.family().equals(Language.PYTHON) || !file.hasMain())) {
        search.texts.put(file, file.text());
      }
    }
    if (search.texts.isEmpty()) {
      return List.of();
    }
    search.texts.put(entry, entry.text());
    search.taken.add(entry);
    for (int next = 0; next < search.taken.size(); next++) {
      search.follow(search.taken.get(next));
    }
    return near.stream()
        .filter(file -> !file.equals(entry) && search.taken.contains(file))
        .toList();
  }

  private void follow(StudentFile file) {
    if (language.family().equals(Language.PYTHON)) {
      SourceScanner.imports(text(file)).forEach(module -> takeModule(module, file));
    } else if (language.name().equals(Language.JAVA)) {
      Set<String> types = SourceScanner.typesUsed(text(file));
      types.removeAll(SourceScanner.names(LIBRARY_IMPORT, SourceScanner.ofC(text(file))));
      types.forEach(this::takeClass);
    } else if (language.headerExtensions().contains("h")) {
      included(file).forEach(this::take);
      if (isHeader(file)) {
        takeDefinitions(file);
      }
    } else if (language.name().equals("go")) {
      takeGoDeclarations(file);
    } else if (language.name().equals("pascal")) {
      takeNamed(String.join(" ", SourceScanner.names(PASCAL_USES, text(file))));
    } else if (language.name().equals("rust")) {
      takeNamed(String.join(" ", SourceScanner.names(RUST_MODULE, SourceScanner.ofC(text(file)))));
    } else {
      // Of a language that a user declared, only the words are known.
      takeNamed(SourceScanner.ofC(text(file)));
    }
  }

  private void takeNamed(String text) {
    Set<String> words = SourceScanner.names(WORD, text.toLowerCase(Locale.ROOT));
    files()
        .filter(other -> words.contains(stem(other).toLowerCase(Locale.ROOT)))
        .forEach(this::take);
  }

  /** Go names no file: one belongs if it declares a name that is used, and none a second time. */
  private void takeGoDeclarations(StudentFile user) {
    Set<String> words = SourceScanner.names(WORD, SourceScanner.ofC(text(user)));
    for (StudentFile other : files().toList()) {
      Set<String> names = goDeclarations(other);
      if (!Collections.disjoint(names, words)
          && taken.stream().allMatch(file -> Collections.disjoint(names, goDeclarations(file)))) {
        take(other);
      }
    }
  }

  private Set<String> goDeclarations(StudentFile file) {
    return SourceScanner.names(GO_DECLARED, SourceScanner.ofC(text(file)));
  }

  private void takeModule(String module, StudentFile importer) {
    Path path = entry.path().resolveSibling("");
    String name = module;
    if (name.startsWith(".")) {
      for (path = importer.path(); name.startsWith("."); name = name.substring(1)) {
        path = path.resolveSibling("");
      }
    }
    for (String part : name.split("\\.", -1)) {
      List<Path> forms =
          List.of(path.resolve(part + ".py"), path.resolve(part).resolve("__init__.py"));
      files().filter(file -> forms.contains(file.path())).forEach(this::take);
      path = path.resolve(part);
    }
  }

  private void takeClass(String type) {
    List<StudentFile> homes =
        Stream.concat(
                files().filter(file -> stem(file).equals(type)),
                files().filter(file -> SourceScanner.typesDeclared(text(file)).contains(type)))
            .toList();
    if (!homes.isEmpty() && Collections.disjoint(homes, taken)) {
      take(homes.get(0));
    }
  }

  /** A source under an {@code #if} is left out: it would be compiled even if the test fails. */
  private List<StudentFile> included(StudentFile from) {
    List<StudentFile> found = new ArrayList<>();
    for (SourceScanner.Include line : SourceScanner.includes(text(from))) {
      Stream.of(from, entry)
          .map(
              base ->
                  FilenameUtils.normalize(
                      base.path().toAbsolutePath().resolveSibling("") + "/" + line.name()))
          .flatMap(
              path ->
                  files()
                      .filter(
                          file -> file.path().toAbsolutePath().normalize().toString().equals(path)))
          .findFirst()
          .filter(file -> isHeader(file) || !line.conditional())
          .ifPresent(found::add);
    }
    return found;
  }

  /** The source named like a header, or else those that include it and define what it declares. */
  private void takeDefinitions(StudentFile header) {
    List<StudentFile> sources = files().filter(file -> !isHeader(file)).toList();
    List<StudentFile> namesakes =
        sources.stream().filter(file -> stem(file).equals(stem(header))).toList();
    String code = SourceScanner.ofC(text(header));
    Set<String> missing = SourceScanner.names(DECLARED, code);
    if (missing.isEmpty()
        && namesakes.stream().noneMatch(file -> included(file).contains(header))) {
      return;
    }
    namesakes.forEach(this::take);
    taken.forEach(
        file -> missing.removeAll(SourceScanner.names(DEFINED, SourceScanner.ofC(text(file)))));
    for (StudentFile source : sources) {
      if (included(source).contains(header)
          && missing.removeAll(SourceScanner.names(DEFINED, SourceScanner.ofC(text(source))))) {
        take(source);
      }
    }
  }

  private void take(StudentFile file) {
    if (!taken.contains(file)) {
      taken.add(file);
    }
  }

  private boolean isHeader(StudentFile file) {
    return Language.isAmong(language.headerExtensions(), SourceReader.extension(file.path()));
  }

  private Stream<StudentFile> files() {
    return texts.keySet().stream();
  }

  private String text(StudentFile file) {
    return texts.getOrDefault(file, "");
  }

  private static String stem(StudentFile file) {
    // Rust keeps the module util in util.rs, or else in util/mod.rs.
    return file.name().equals("mod.rs")
        ? Names.of(file.path().resolveSibling(""))
        : FilenameUtils.removeExtension(file.name());
  }
}
