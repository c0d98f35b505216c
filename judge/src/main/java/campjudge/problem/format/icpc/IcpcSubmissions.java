package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.ExpectedResult;
import campjudge.problem.ExpectedResult.Result;
import campjudge.problem.SampleSubmission;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An ICPC package's sample submissions, with what {@code submissions.yaml} says of each. */
final class IcpcSubmissions {
  private static final String FILE = "submissions.yaml";
  private static final List<String> RULE_KEYS =
      List.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final List<String> OTHER_KEYS =
      List.of("language", "entrypoint", "authors", "model_solution");
  private static final Map<String, String> EXTENSIONS =
      Map.of("c", "c", "cpp", "cc|cpp|cxx|c\\+\\+", "java", "java", "python3", "py|py3");

  /** An entry of the file, for the submissions that its key matches. */
  private record Rule(String key, Predicate<String> matches, YamlNode yaml) {}

  private final IcpcPrograms programs;
  private final Path root;
  private final Set<String> tests;
  private final List<String> groups;
  private final List<Rule> rules = new ArrayList<>();

  IcpcSubmissions(IcpcPrograms programs, IcpcNode data) {
    this.programs = programs;
    root = programs.folder().root().resolve("submissions");
    tests = data.tests().stream().map(test -> test.name).collect(Collectors.toSet());
    groups = data.all().skip(1).filter(node -> node.files == null).map(node -> node.name).toList();
    if (Files.isDirectory(root)) {
      TypedNames.refuseLookalikes(programs.folder().list(root), List.of(FILE));
    }
    programs
        .folder()
        .yaml(root.resolve(FILE))
        .entries()
        .forEach((key, yaml) -> rules.add(new Rule(key, orParent(glob(key, yaml)), yaml)));
  }

  List<SampleSubmission> read() {
    List<SampleSubmission> submissions = new ArrayList<>();
    for (Path entry : programs.in(root)) {
      boolean category = Files.isDirectory(entry);
      for (Path program : category ? programs.in(entry) : List.of(entry)) {
        submissions.add(new Draft(program, category ? entry.getFileName().toString() : "").build());
      }
    }
    return submissions;
  }

  /** What has been said so far of one submission. */
  private final class Draft {
    private final Path path;
    private final String category;
    private final List<ExpectedResult> expected = new ArrayList<>();
    private final List<SampleSubmission.Claim> claims = new ArrayList<>();
    private final Set<String> timedOn = new HashSet<>();
    private @Nullable String obstacle;

    Draft(Path path, String category) {
      this.path = path;
      this.category = category;
      obstacle = programs.obstacle(path);
    }

    SampleSubmission build() {
      String name = root.relativize(path).toString();
      boolean legacy = programs.metadata().legacy();
      Optional<ExpectedResult> usual = IcpcExpectedResults.ofFolder(category, legacy);
      if (obstacle == null
          && !IcpcExpectedResults.STANDARD_FOLDERS.contains(category)
          && readTags()) {
        usual = Optional.empty();
      }
      if (category.equals("partially_accepted")) {
        claims.add(new SampleSubmission.FallsShort());
      }
      if (usual.isPresent() && rules.stream().noneMatch(rule -> rule.key().equals(category))) {
        expected.add(usual.get());
        if (boundsTime(usual.get())) {
          timedOn.addAll(tests);
        }
      }
      for (Rule rule : rules) {
        if (rule.matches().test(name)) {
          apply(
              rule.yaml(),
              usual
                  .filter(unused -> rule.key().equals(category))
                  .orElse(IcpcExpectedResults.ANYTHING));
        }
      }
      return new SampleSubmission(name, path, expected, claims, timedOn, obstacle);
    }

    /** Returns whether a tag promises a verdict. */
    private boolean readTags() {
      for (String tag :
          programs.texts(path).flatMap(IcpcExpectedResults::tagsIn).distinct().toList()) {
        if (tag.matches("\\d+(\\.\\d+)?")) {
          claims.add(
              new SampleSubmission.Scores("", Double.parseDouble(tag), Double.parseDouble(tag)));
        } else {
          IcpcExpectedResults.ofTag(tag).ifPresent(expected::add);
        }
      }
      return !expected.isEmpty();
    }

    private void apply(YamlNode rule, ExpectedResult base) {
      require(rule, base, null, List.of(""));
      rule.entries()
          .forEach(
              (key, inner) -> {
                if (RULE_KEYS.contains(key) || OTHER_KEYS.contains(key)) {
                  return;
                }
                if (!inner.isMapping()) {
                  throw inner.error(
                      "unknown key '" + key + "'; " + Spelling.advice(key, RULE_KEYS));
                }
                Predicate<String> glob = glob(key, inner);
                require(
                    inner.allowOnly(RULE_KEYS),
                    IcpcExpectedResults.ANYTHING,
                    new ExpectedResult.Scope(
                        key, tests.stream().filter(orParent(glob)).collect(Collectors.toSet())),
                    groups.stream().filter(glob).toList());
              });
      rule.get("language")
          .map(YamlNode::text)
          .filter(code -> !goesByExtension(code))
          .ifPresent(code -> obstacle = "its language is " + code);
      if (rule.get("entrypoint").isPresent() && programs.in(path).size() > 1) {
        obstacle = "it names an entry point, which is not supported";
      }
    }

    private boolean goesByExtension(String code) {
      return EXTENSIONS.containsKey(code)
          && (Files.isDirectory(path)
              || path.getFileName().toString().matches(".*\\.(" + EXTENSIONS.get(code) + ")"));
    }

    private void require(
        YamlNode rule,
        ExpectedResult base,
        ExpectedResult.@Nullable Scope scope,
        List<String> scored) {
      Set<Result> permitted =
          rule.get("permitted").map(IcpcSubmissions::results).orElse(base.permitted());
      var expectation =
          new ExpectedResult(
              permitted,
              rule.get("required").map(IcpcSubmissions::results).orElse(base.required()),
              scope);
      expected.add(expectation);
      String use = rule.get("use_for_time_limit").map(YamlNode::text).orElse("true");
      if (use.equals("lower")) {
        expected.add(new ExpectedResult(IcpcExpectedResults.results("AC WA RTE"), Set.of(), scope));
      } else if (use.equals("upper")) {
        expected.add(
            new ExpectedResult(
                IcpcExpectedResults.ANYTHING.permitted(), Set.of(Result.TLE), scope));
      }
      boolean optedOut =
          !use.equals("lower")
              && !use.equals("upper")
              && !rule.get("use_for_time_limit").map(YamlNode::isTrue).orElse(true);
      if (use.equals("lower") || (!optedOut && boundsTime(expectation))) {
        timedOn.addAll(scope == null ? tests : scope.tests());
      }
      rule.get("score")
          .ifPresent(score -> scored.forEach(group -> claims.add(scores(group, score))));
      rule.get("message")
          .ifPresent(message -> claims.add(new SampleSubmission.Draws(message.text())));
    }
  }

  /**
   * In 2025-09, whatever must not be too slow does. But a wrong program may spin once an interactor
   * has rejected it, so there its time says nothing.
   */
  private boolean boundsTime(ExpectedResult expectation) {
    boolean onlyAccepted = programs.metadata().legacy() || programs.metadata().interactive();
    return IcpcExpectedResults.results(onlyAccepted ? "AC" : "AC WA RTE")
        .containsAll(expectation.permitted());
  }

  private static SampleSubmission.Scores scores(String group, YamlNode node) {
    List<String> ends = node.words();
    try {
      if (ends.isEmpty() || ends.size() > 2) {
        throw new BadInputException("a score is a number, or a range such as [20, 50]");
      }
      return new SampleSubmission.Scores(
          group, Numbers.finite(ends.get(0)), Numbers.finite(ends.get(ends.size() - 1)));
    } catch (BadInputException e) {
      throw node.error(String.valueOf(e.getMessage()));
    }
  }

  private static Set<Result> results(YamlNode verdicts) {
    if (!IcpcExpectedResults.VERDICTS.containsAll(verdicts.words())) {
      throw verdicts.error(
          "the verdicts here are " + String.join(", ", IcpcExpectedResults.VERDICTS));
    }
    return IcpcExpectedResults.results(String.join(" ", verdicts.words()));
  }

  private static Predicate<String> glob(String pattern, YamlNode place) {
    try {
      PathMatcher matcher =
          FileSystems.getDefault()
              .getPathMatcher("glob:" + pattern.replaceAll(" *([{},]) *", "$1"));
      return name -> matcher.matches(Path.of(name));
    } catch (PatternSyntaxException e) {
      throw place.error("'" + pattern + "' is not a valid pattern: " + e.getDescription());
    }
  }

  private static Predicate<String> orParent(Predicate<String> glob) {
    return name ->
        IntStream.rangeClosed(1, name.length())
            .anyMatch(
                end ->
                    (end == name.length() || name.charAt(end) == '/')
                        && glob.test(name.substring(0, end)));
  }
}
