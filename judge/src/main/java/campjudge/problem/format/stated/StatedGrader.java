package campjudge.problem.format.stated;

import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Graders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The folder that {@code grader} names, and its files by language. */
public record StatedGrader(Path directory, List<Rules.Include> includes) {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w{0,60}");

  /** These link by function, so the submission's name means nothing to them. */
  private static final Set<String> LINKED = Set.of("c", "cpp");

  static StatedGrader read(YamlNode node, ProblemFolder folder) {
    YamlNode place =
        node.isMapping()
            ? node.allowOnly(List.of("folder", "name")).get("folder").orElse(node)
            : node;
    String typed = place.isMapping() ? "grader" : place.text();
    Path directory = folder.inside(Locations.resolve(folder.root(), typed));
    if (!Files.isDirectory(directory)
        || Locations.real(directory).equals(Locations.real(folder.root()))) {
      throw place.error(StatedMessage.GRADER_NOT_A_FOLDER.with(typed));
    }
    String name =
        node.isMapping() && node.get("name").isPresent()
            ? node.at("name").as(StatedGrader::identifier)
            : nameUsed(node, folder, Graders.under(folder, directory));
    List<Rules.Include> includes = Graders.in(folder, directory, name);
    if (includes.isEmpty()) {
      throw place.error(StatedMessage.EMPTY_GRADER.with(typed));
    }
    return new StatedGrader(directory, includes);
  }

  private static String identifier(String text) {
    if (!IDENTIFIER.matcher(text).matches()) {
      throw new BadInputException(StatedMessage.BAD_SUBMISSION_NAME.with(text));
    }
    return text;
  }

  /**
   * The first likely name that the graders use for a class, module or unit. Under any other, every
   * submission would fail to start.
   */
  private static String nameUsed(YamlNode node, ProblemFolder folder, List<NamedFile> files) {
    List<NamedFile> importers =
        files.stream()
            .filter(
                file ->
                    folder
                        .sources()
                        .languageOf(extension(file))
                        .filter(language -> !LINKED.contains(language))
                        .isPresent())
            .toList();
    List<String> headers =
        files.stream()
            .filter(file -> folder.sources().isHeader(extension(file)))
            .map(StatedGrader::stem)
            .filter(stem -> !stem.matches("(?i)grader|stub|testlib"))
            .distinct()
            .toList();
    return Stream.concat(
            headers.stream().filter(unused -> headers.size() == 1),
            Stream.of(folder.name(), "solution", "Solution"))
        .filter(IDENTIFIER.asMatchPredicate())
        .filter(
            name ->
                importers.stream()
                    .filter(file -> stem(file).matches("(?i)grader|stub") || importers.size() == 1)
                    .allMatch(file -> calls(file, name)))
        .findFirst()
        .orElseThrow(
            () -> node.error(StatedMessage.UNKNOWN_SUBMISSION_NAME.with(importers.get(0).name())));
  }

  private static boolean calls(NamedFile grader, String name) {
    String use =
        "\\b(?:import|from|new|mod)\\s+(?:\\w+\\s*,\\s*)*%1$s\\b|\\b%1$s\\.\\w+\\s*\\(|(?i:\\buses\\b[^;]*\\b%1$s\\b)";
    return Pattern.compile(use.formatted(name))
        .matcher(TextFiles.readSettings(grader.path()))
        .find();
  }

  private static String stem(NamedFile file) {
    return FilenameUtils.getBaseName(TypedNames.withoutAddedTxt(file.name()));
  }

  private static String extension(NamedFile file) {
    return FilenameUtils.getExtension(TypedNames.withoutAddedTxt(file.name()));
  }
}
