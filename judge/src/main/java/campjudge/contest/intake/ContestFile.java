package campjudge.contest.intake;

import campjudge.language.Languages;
import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Locations;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code contest.yaml} says. A contest need not have one.
 *
 * @param ofCms whether it is CMS's file of that name, to which our keys may have been added
 */
record ContestFile(
    Optional<String> title,
    List<Listed> problems,
    Optional<YamlNode> weights,
    Optional<List<String>> roster,
    ContestRules rules,
    Encodings encodings,
    List<YamlNode> adjust,
    boolean ofCms) {
  private static final String FILE = "contest.yaml";
  private static final List<String> KEYS =
      List.of(
          "title",
          "problems",
          "weights",
          "roster",
          "flags",
          "io",
          "encoding",
          "encodings",
          "adjust");

  /**
   * An item of the list of problems.
   *
   * @param path null for one of the contest's own
   */
  record Listed(String name, @Nullable Path path, Optional<YamlNode> weight, YamlNode node) {}

  static ContestFile read(Path dir, Languages languages) throws IOException {
    Path file = dir.resolve(FILE);
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (!exists) {
      TypedNames.refuseLookalikes(Names.entriesOf(dir), List.of(FILE));
    }
    YamlNode yaml = exists ? YamlNode.read(file) : YamlNode.empty(file);
    Optional<YamlNode> tasks = yaml.get("tasks").or(() -> yaml.get("problemi"));
    boolean ofCms =
        tasks.isPresent() && yaml.get("name").or(() -> yaml.get("nome_breve")).isPresent();
    if (!ofCms) {
      yaml.allowOnly(KEYS);
    }
    List<Listed> problems =
        ofCms && yaml.get("problems").isEmpty()
            ? tasks.orElseThrow().items().stream()
                .map(task -> atPath(task, dir, Optional.empty(), Optional.empty()))
                .toList()
            : yaml.items("problems").stream().map(item -> listed(item, dir)).toList();
    Optional<YamlNode> roster = yaml.get("roster");
    return new ContestFile(
        yaml.get("title")
            .or(() -> yaml.get("description"))
            .or(() -> yaml.get("nome"))
            .map(title -> Names.tidy(title.text())),
        problems,
        yaml.get("weights"),
        roster.isPresent() ? Optional.of(Roster.read(roster.get(), dir)) : Optional.empty(),
        ContestRules.read(yaml, languages),
        Encodings.read(yaml),
        yaml.items("adjust"),
        ofCms);
  }

  private static Listed listed(YamlNode item, Path dir) {
    if (!item.isMapping()) {
      return item.text().matches("(?s).*[/\\\\].*")
          ? atPath(item, dir, Optional.empty(), Optional.empty())
          : new Listed(Names.tidy(item.text()), null, Optional.empty(), item);
    }
    item.allowOnly(List.of("name", "path", "weight"));
    Optional<String> name = item.get("name", ContestFile::fileName);
    return item.get("path")
        .map(path -> atPath(path, dir, name, item.get("weight")))
        .or(() -> name.map(own -> new Listed(own, null, item.get("weight"), item)))
        .orElseThrow(() -> item.error(IntakeMessage.NO_NAME_OR_PATH.with()));
  }

  private static Listed atPath(
      YamlNode node, Path dir, Optional<String> name, Optional<YamlNode> weight) {
    Path path = node.as(typed -> Locations.resolve(dir, typed));
    // One problem of an FPS file is named as set.xml/3.
    if (!Files.exists(path) && !Files.isRegularFile(path.resolveSibling(""))) {
      throw node.error(IntakeMessage.NO_PROBLEM_AT.with(node.text()));
    }
    return new Listed(name.orElse(problemName(path)), path, weight, node);
  }

  static String problemName(Path path) {
    String name = Names.of(path.toAbsolutePath().normalize());
    return Names.tidy(Files.isDirectory(path) ? name : Names.withoutArchiveExtension(name));
  }

  private static String fileName(String name) {
    if (!TypedNames.isFileName(name)) {
      throw new BadInputException(IntakeMessage.BAD_PROBLEM_NAME.with(name));
    }
    return Names.tidy(name);
  }

  /** The weight of one of the contest's problems, all of whose names are given. */
  double weightOf(String name, List<String> names) {
    Optional<YamlNode> mapped = weights.flatMap(node -> node.allowOnly(names).get(name));
    Optional<YamlNode> listed =
        problems.stream()
            .filter(problem -> TypedNames.key(problem.name()).equals(TypedNames.key(name)))
            .findFirst()
            .flatMap(Listed::weight);
    if (mapped.isPresent() && listed.isPresent()) {
      throw mapped.get().error(IntakeMessage.WEIGHT_TWICE.with(name));
    }
    return mapped.or(() -> listed).map(node -> node.as(Numbers::decimal)).orElse(1.0);
  }
}
