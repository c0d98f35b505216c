package campjudge.problem.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.Attachment;
import campjudge.problem.BadInputException;
import campjudge.problem.StatementFile;
import campjudge.problem.StatementFile.Kind;
import campjudge.problem.StatementFile.Language;
import campjudge.problem.Statements;
import campjudge.problem.files.Locations;
import campjudge.problem.files.XmlNode;
import campjudge.problem.files.YamlNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds a folder's statements. Only names that say so count, as any other may be an editorial. */
public final class StatementFinder implements Statements {
  /**
   * Where a format keeps its statements, each relative to the problem's folder.
   *
   * @param folders those with files such as {@code problem.en.md}
   * @param byLanguage those with files such as {@code english/problem.tex}
   * @param uploads the folder that a {@code file://} link starts from
   * @param metadata the YAML file with the {@code name} or {@code title}
   */
  public record Places(
      List<String> folders, List<String> byLanguage, String uploads, String metadata) {
    /** ICPC's, Polygon's and Hydro's together, as coaches copy statements between formats. */
    public static final Places USUAL =
        new Places(
            List.of("statement", "problem_statement", ""),
            List.of("statements", "statements/.html", "statements/.pdf"),
            "additional_file",
            "problem.yaml");
  }

  private static final String UPLOAD = "file://";
  private static final String LANGUAGE_TAG = "([._-][a-z]{2}([_-]([a-z]{2}|han[st]))?)?";
  private static final Pattern STANDARD_NAME =
      Pattern.compile("(?i)(problem|statement|题面|题目)" + LANGUAGE_TAG);
  private static final Pattern README = Pattern.compile("(?is)read[ _-]?me.*");
  private static final Pattern TEXT = Pattern.compile("(?is).*\\.(md|markdown|pdf|tex|html?)");
  private static final Pattern SPOILER =
      Pattern.compile(
          "(?i)solution|editorial|tutorial|analysis|answer|(?<![a-z])(sol|std|ans|tj|ac|notes?|hints?)(?![a-z])|题解|解析|解答|答案|讲解|讲评|解题|标程|思路");

  private final Path root;
  private final Places places;

  StatementFinder(Path folder, Places places) {
    root = Locations.real(folder);
    this.places = places;
  }

  @Override
  public Optional<Title> title() {
    return titleIn(root.resolve(Settings.FILE))
        .or(() -> titleIn(root.resolve(places.metadata())))
        .or(() -> polygonTitle(root.resolve("problem.xml")));
  }

  private static Optional<Title> polygonTitle(Path xml) {
    if (!Attachment.isPlainFile(xml)) {
      return Optional.empty();
    }
    Map<String, String> names = new LinkedHashMap<>();
    try {
      for (XmlNode name : XmlNode.read(xml).all("problem/names/name")) {
        names.put(name.attribute("language"), name.attribute("value"));
      }
    } catch (BadInputException beingEdited) {
      return Optional.empty();
    }
    names.values().removeIf(String::isBlank);
    return names.values().stream()
        .findFirst()
        .map(first -> names.getOrDefault("english", first))
        .map(any -> new Title(any, names.getOrDefault("chinese", any)));
  }

  private static Optional<Title> titleIn(Path metadata) {
    if (!Attachment.isPlainFile(metadata)) {
      return Optional.empty();
    }
    try {
      YamlNode all = YamlNode.read(metadata);
      YamlNode title = all.get("name").orElse(all.at("title"));
      Optional<String> chinese =
          title.isMapping() ? title.get("zh", text -> text) : Optional.empty();
      String any =
          title.isMapping()
              ? title.get("en", text -> text).or(() -> chinese).orElse("")
              : title.text();
      return any.isBlank() ? Optional.empty() : Optional.of(new Title(any, chinese.orElse(any)));
    } catch (BadInputException beingEdited) {
      return Optional.empty();
    }
  }

  @Override
  public List<StatementFile> files(String name) {
    List<StatementFile> found = new ArrayList<>();
    for (String folder : places.folders()) {
      found.addAll(
          named(
              root.resolve(folder),
              STANDARD_NAME.asMatchPredicate().and(stem -> !isSpoiler(stem))));
    }
    for (String parent : places.byLanguage()) {
      for (Path folder : list(root.resolve(parent))) {
        Language marked = languageOf(folder.getFileName().toString());
        Language language = marked == Language.UNMARKED ? Language.OTHER : marked;
        for (StatementFile file : named(folder, "problem"::equals)) {
          found.add(new StatementFile(file.path(), file.kind(), language));
        }
      }
    }
    if (!found.isEmpty()
        || Files.exists(root.resolve(places.metadata()))
        || Files.exists(root.resolve("problem.xml"))) {
      return found;
    }
    return named(root, stem -> stem.equalsIgnoreCase(name) && !README.matcher(stem).matches())
        .stream()
        .filter(file -> file.kind() == Kind.MD || file.kind() == Kind.PDF)
        .toList();
  }

  @Override
  public List<StatementFile> readmes() {
    return named(root, README.asMatchPredicate());
  }

  @Override
  public Optional<Attachment> attachment(StatementFile from, String reference) {
    boolean uploaded = reference.startsWith(UPLOAD);
    Path base = uploaded ? root.resolve(places.uploads()) : from.path().resolveSibling("");
    String name = reference.substring(uploaded ? UPLOAD.length() : 0).replaceFirst("[?#].*", "");
    try {
      Path file =
          base.resolve(URLDecoder.decode(name.replace("+", "%2B"), UTF_8).replace('\\', '/'))
              .normalize();
      if (!file.startsWith(base) || isSecret(file)) {
        return Optional.empty();
      }
      // LaTeX lets the extension be left out.
      return Stream.of("", ".png", ".jpg", ".svg", ".pdf")
          .map(ending -> Path.of(file + ending))
          .filter(path -> path.startsWith(root) && Attachment.isPlainFile(path))
          .flatMap(path -> Attachment.of(path).stream())
          .findFirst();
    } catch (IllegalArgumentException notAName) {
      return Optional.empty();
    }
  }

  @Override
  public List<Path> sources() {
    Path legacy = root.resolve("problem_statement");
    return Files.isDirectory(legacy)
        ? list(legacy)
        : list(root).stream()
            .filter(
                file ->
                    file.getFileName().toString().matches("problem([._][a-z]{2})?\\.(md|tex|pdf)"))
            .toList();
  }

  @Override
  public List<Path> documents() {
    List<Path> found = new ArrayList<>();
    try (Stream<Path> files = Files.walk(root)) {
      files
          .filter(file -> TEXT.matcher(file.toString()).matches() || Attachment.isImage(file))
          .forEach(found::add);
    } catch (IOException | UncheckedIOException beingChanged) {
      // Whoever watches the problem asks again after the change.
    }
    return found;
  }

  private boolean isSecret(Path file) {
    String name = root.relativize(file).toString();
    return name.matches("(?is)(data|tests?|testdata|secret|solutions|submissions)/.*")
        || (!Attachment.isImage(file) && isSpoiler(name));
  }

  private static boolean isSpoiler(String path) {
    return SPOILER.matcher(path).find() || README.matcher(FilenameUtils.getName(path)).matches();
  }

  private static Language languageOf(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (lower.matches("chinese|.*[._-](zh|cn)([_-][a-z]{2,4})?")) {
      return Language.CHINESE;
    }
    if (lower.matches("english|.*[._-]en([_-][a-z]{2})?")) {
      return Language.ENGLISH;
    }
    return lower.matches(".*[._][a-z]{2}") ? Language.OTHER : Language.UNMARKED;
  }

  private static List<StatementFile> named(Path folder, Predicate<String> rule) {
    List<StatementFile> files = new ArrayList<>();
    for (Path file : list(folder)) {
      String name = file.getFileName().toString();
      String stem = FilenameUtils.getBaseName(name);
      if (!stem.startsWith(".") && rule.test(stem) && Attachment.isPlainFile(file)) {
        Stream.of(Kind.values())
            .filter(kind -> kind.name().equalsIgnoreCase(FilenameUtils.getExtension(name)))
            .forEach(kind -> files.add(new StatementFile(file, kind, languageOf(stem))));
      }
    }
    return files;
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    } catch (IOException noSuchFolder) {
      return List.of();
    }
  }
}
