package campjudge.problem.format.lemon;

import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import campjudge.problem.SourceTypes;
import campjudge.problem.Tool;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Graders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The {@code data} folder of a Lemon contest, whose paths were often typed on Windows. */
final class LemonData {
  /** Of several sources beside a special judge, those in these languages are preferred. */
  private static final List<String> PREFERRED = List.of("cpp", "c");

  private final ProblemFolder contest;
  private final Map<Path, Map<String, List<Path>>> listings = new HashMap<>();

  LemonData(ProblemFolder contest) {
    this.contest = contest;
  }

  Path root() {
    return contest.root().resolve("data");
  }

  Path file(String typed) {
    return find(typed)
        .orElseThrow(() -> new BadInputException(LemonMessage.MISSING_FILE.with(typed)));
  }

  List<Rules.Include> graders(List<NamedFile> files) {
    return Graders.of(contest, files, "");
  }

  /** Lemon runs a compiled special judge, which was built for the coach's machine. */
  Tool sourceOf(String program) {
    String stem = program.replaceFirst("\\.[^./\\\\]*$", "");
    SourceTypes sources = contest.sources();
    Stream<String> extensions =
        Stream.concat(
            PREFERRED.stream()
                .flatMap(
                    language ->
                        sources.extensions().stream()
                            .filter(
                                extension ->
                                    sources.languageOf(extension).equals(Optional.of(language)))),
            sources.extensions().stream());
    return Stream.concat(
            Stream.of(program).filter(sources::isSource),
            extensions.map(extension -> stem + "." + extension))
        .flatMap(name -> find(name).stream())
        .findFirst()
        .map(Tool::new)
        .orElseThrow(() -> new BadInputException(LemonMessage.NO_JUDGE_SOURCE.with(program, stem)));
  }

  private Optional<Path> find(String typed) {
    Path path = contest.inside(Locations.resolve(root(), typed));
    return inAnyCase(path).map(contest::file);
  }

  private Optional<Path> inAnyCase(Path path) {
    Path parent = path.getParent();
    if (Files.exists(path) || parent == null) {
      return Optional.of(path).filter(Files::exists);
    }
    return inAnyCase(parent)
        .filter(Files::isDirectory)
        .map(
            folder ->
                listings.computeIfAbsent(
                    folder,
                    unused ->
                        contest.list(folder).stream()
                            .collect(Collectors.groupingBy(LemonData::lowerName))))
        .map(listing -> listing.get(lowerName(path)))
        .filter(alike -> alike.size() == 1)
        .map(alike -> alike.get(0));
  }

  private static String lowerName(Path path) {
    return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
  }
}
