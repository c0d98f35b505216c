package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import campjudge.problem.TypedNames;
import campjudge.problem.files.FilesMessage;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.ExpectedResult.Result;
import campjudge.problem.setter.SampleSubmission;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** An ICPC package's sample submissions, with what {@code submissions.yaml} says of each. */
final class IcpcSubmissions {
  private static final String FILE = "submissions.yaml";
  private static final List<String> RULE_KEYS =
      List.of("permitted", "required", "score", "message", "use_for_time_limit");
  private static final List<String> OTHER_KEYS =
      List.of("language", "entrypoint", "authors", "model_solution");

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
    YamlNode file = programs.folder().yaml(root.resolve(FILE));
    file.entries()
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
    private @Nullable Message obstacle;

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
          boolean refinesFolder = rule.key().equals(category) && usual.isPresent();
          apply(rule.yaml(), refinesFolder ? usual.get() : IcpcExpectedResults.ANYTHING);
        }
      }
      return new SampleSubmission(name, path, expected, claims, timedOn, obstacle);
    }

    /** Returns whether a tag names a verdict. */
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
      for (Map.Entry<String, YamlNode> entry : rule.entries().entrySet()) {
        if (!RULE_KEYS.contains(entry.getKey()) && !OTHER_KEYS.contains(entry.getKey())) {
          requireOfTests(entry.getKey(), entry.getValue());
        }
      }
      rule.get("language")
          .map(YamlNode::text)
          .filter(code -> !goesByExtension(code))
          .ifPresent(code -> obstacle = IcpcMessage.OTHER_LANGUAGE.with(code));
      if (rule.get("entrypoint").isPresent() && programs.in(path).size() > 1) {
        obstacle = IcpcMessage.ENTRY_POINT.with();
      }
    }

    /** A key that the format does not define is a pattern for some tests or groups. */
    private void requireOfTests(String key, YamlNode rule) {
      if (!rule.isMapping()) {
        throw rule.error(FilesMessage.UNKNOWN_KEY.with(key, Spelling.advice(key, RULE_KEYS)));
      }
      PathMatcher glob = glob(key, rule);
      Set<String> chosen = tests.stream().filter(orParent(glob)).collect(Collectors.toSet());
      require(
          rule.allowOnly(RULE_KEYS),
          IcpcExpectedResults.ANYTHING,
          new ExpectedResult.Scope(key, chosen),
          groups.stream().filter(group -> glob.matches(Path.of(group))).toList());
    }

    private boolean goesByExtension(String code) {
      SourceTypes sources = programs.folder().sources();
      List<String> extensions =
          Files.isDirectory(path)
              ? sources.extensions()
              : List.of(FilenameUtils.getExtension(path.toString()));
      Optional<String> language = Optional.of(programs.metadata().language(code));
      return extensions.stream().map(sources::languageOf).anyMatch(language::equals);
    }

    private void require(
        YamlNode rule,
        ExpectedResult base,
        ExpectedResult.@Nullable Scope scope,
        List<String> scored) {
      var expectation =
          new ExpectedResult(
              rule.get("permitted").map(IcpcSubmissions::results).orElse(base.permitted()),
              rule.get("required").map(IcpcSubmissions::results).orElse(base.required()),
              scope);
      expected.add(expectation);
      YamlNode use = rule.at("use_for_time_limit");
      boolean lower = use.text().equals("lower");
      boolean upper = use.text().equals("upper");
      if (lower) {
        expected.add(new ExpectedResult(IcpcExpectedResults.results("AC WA RTE"), Set.of(), scope));
      } else if (upper) {
        Set<Result> any = IcpcExpectedResults.ANYTHING.permitted();
        expected.add(new ExpectedResult(any, Set.of(Result.TLE), scope));
      }
      if (lower || ((upper || use.isEmpty() || use.isTrue()) && boundsTime(expectation))) {
        timedOn.addAll(scope == null ? tests : scope.tests());
      }
      rule.get("score")
          .ifPresent(score -> scored.forEach(group -> claims.add(scores(group, score))));
      rule.get("message")
          .ifPresent(message -> claims.add(new SampleSubmission.Draws(message.text())));
    }
  }

  /**
   * Whether such a submission bounds a derived time limit. In 2025-09, any that may not time out
   * does. But a wrong program may loop once an interactor has rejected it, so its time does not
   * count there.
   */
  private boolean boundsTime(ExpectedResult expectation) {
    boolean onlyAccepted = programs.metadata().legacy() || programs.metadata().interactive();
    return IcpcExpectedResults.results(onlyAccepted ? "AC" : "AC WA RTE")
        .containsAll(expectation.permitted());
  }

  private static SampleSubmission.Scores scores(String group, YamlNode node) {
    List<String> ends = node.words();
    if (ends.isEmpty() || ends.size() > 2) {
      throw node.error(IcpcMessage.BAD_SCORE.with());
    }
    try {
      return new SampleSubmission.Scores(
          group, Numbers.finite(ends.get(0)), Numbers.finite(ends.get(ends.size() - 1)));
    } catch (BadInputException e) {
      throw node.error(e.reason());
    }
  }

  private static Set<Result> results(YamlNode verdicts) {
    if (!IcpcExpectedResults.VERDICTS.containsAll(verdicts.words())) {
      throw verdicts.error(
          IcpcMessage.UNKNOWN_VERDICT.with(Message.list(IcpcExpectedResults.VERDICTS)));
    }
    return IcpcExpectedResults.results(String.join(" ", verdicts.words()));
  }

  private static PathMatcher glob(String pattern, YamlNode place) {
    try {
      return FileSystems.getDefault()
          .getPathMatcher("glob:" + pattern.replaceAll(" *([{},]) *", "$1"));

    } catch (PatternSyntaxException e) {
      throw place.error(IcpcMessage.BAD_PATTERN.with(pattern, e.getDescription()));
    }
  }

  private static Predicate<String> orParent(PathMatcher glob) {
    return name ->
        Stream.iterate(Path.of(name), Objects::nonNull, Path::getParent).anyMatch(glob::matches);
  }
}
