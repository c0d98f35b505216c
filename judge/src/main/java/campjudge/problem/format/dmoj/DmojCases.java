package campjudge.problem.format.dmoj;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.NamedFile;
import campjudge.problem.TestCase;
import campjudge.problem.files.Locations;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Subtasks;
import campjudge.problem.format.loose.LooseTests;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The cases and batches of an {@code init.yml}. After one worth nothing fails, DMOJ skips the rest.
 */
final class DmojCases {
  private static final long OUTPUT_BYTES = 24L << 20;
  private static final Group.Policy BATCH = new Group.Policy(true, Group.CheckerPoints.DMOJ);
  private static final Group.Policy SINGLE = new Group.Policy(false, Group.CheckerPoints.DMOJ);

  private final ProblemFolder folder;
  private final Path file;
  private final DmojNode config;
  private final Settings settings;
  private final Function<DmojNode, Checker> checkers;
  private final Optional<ProblemFolder> archive;
  private final Subtasks parts;
  private final List<TestCase> waiting = new ArrayList<>();
  private List<Object> gate = List.of();
  private int batches;
  private int cases;

  DmojCases(
      ProblemFolder folder,
      Path file,
      DmojNode config,
      Settings settings,
      Function<DmojNode, Checker> checkers) {
    this.folder = folder;
    this.file = file;
    this.config = config;
    this.settings = settings;
    this.checkers = checkers;
    archive =
        config
            .own()
            .get("archive", name -> folder.declared(file.resolveSibling(""), name))
            .map(folder::unzipped);
    parts = new Subtasks(file);
  }

  Group scoring() {
    config.own().items("pretest_test_cases").forEach(node -> add(config.child(node), true));
    List<YamlNode> listed = listed();
    if (listed.isEmpty()) {
      throw new BadInputException(file, DmojMessage.NO_CASES.with());
    }
    listed.forEach(node -> add(config.child(node), false));
    addWaiting();
    return parts.total(SINGLE);
  }

  private List<YamlNode> listed() {
    YamlNode node = config.own().at("test_cases");
    if (node.isList()) {
      return node.items();
    }
    ProblemFolder zip =
        archive.orElseThrow(() -> new BadInputException(file, DmojMessage.NO_ARCHIVE.with()));
    return DmojPatterns.cases(
        file, node, Graders.under(zip, zip.root()).stream().map(NamedFile::name).toList());
  }

  private void add(DmojNode node, boolean pretest) {
    double points = pretest ? 0 : node.points();
    if (node.own().entries().containsKey("batched")) {
      addWaiting();
      addBatch(node, points, pretest);
      return;
    }
    if (!waiting.isEmpty() && (waiting.get(0).maxScore() == 0) != (points == 0)) {
      addWaiting();
    }
    waiting.add(test(node, points));
  }

  /**
   * Single cases share a subtask where they decide whether others run, or others decide for them.
   */
  private void addWaiting() {
    if (waiting.isEmpty()) {
      return;
    }
    boolean isGate = waiting.get(0).maxScore() == 0;
    if (gate.isEmpty() && !isGate) {
      waiting.forEach(parts::add);
    } else {
      var id =
          new Subtasks.Name(
              waiting.size() > 1
                  ? "cases " + (cases - waiting.size() + 1) + "-" + cases
                  : "case " + cases);
      parts.add(id, Group.Aggregation.SUM, waiting).needs(gate).under(isGate ? BATCH : SINGLE);
      gate = isGate ? List.of(id) : gate;
    }
    waiting.clear();
  }

  private void addBatch(DmojNode batch, double points, boolean pretest) {
    batches++;
    List<TestCase> tests = new ArrayList<>();
    for (YamlNode item : batch.own().items("batched")) {
      item.forbid("batched", DmojMessage.NESTED_BATCH.with());
      DmojNode node = batch.child(item);
      if (!pretest && node.points() != points) {
        throw item.error(DmojMessage.OWN_POINTS.with());
      }
      tests.add(test(node, points));
    }
    if (tests.isEmpty()) {
      throw batch.own().error(DmojMessage.NO_CASES.with());
    }
    Set<Object> needs = new LinkedHashSet<>(gate);
    for (YamlNode item : batch.get("dependencies").map(YamlNode::items).orElse(List.of())) {
      int other = item.as(Numbers::whole);
      if (other < 1 || other >= batches || (points == 0 && !gate.contains(other))) {
        throw item.error(DmojMessage.BAD_DEPENDENCY.with());
      }
      needs.add(other);
    }
    parts.add(batches, Group.Aggregation.MIN, tests).needs(List.copyOf(needs)).under(BATCH);
    gate = points == 0 ? List.of(batches) : gate;
  }

  private TestCase test(DmojNode node, double points) {
    cases++;
    Limits usual = LooseTests.DEFAULT_LIMITS;
    long output =
        node.get("output_limit_length")
            .map(size -> size.as(text -> Numbers.bytes(text, "b")))
            .orElse(OUTPUT_BYTES);
    Optional<YamlNode> input = node.get("in");
    Checker checker = checkers.apply(node);
    if (checker instanceof Checker.BuiltIn && node.get("out").isEmpty()) {
      throw node.own()
          .error(
              input
                  .map(in -> DmojMessage.UNPAIRED.with(in.text()))
                  .orElse(DmojMessage.NO_KEY.with("out")));
    }
    return new TestCase(
        input
            .map(name -> name.text().replaceFirst("(?i)(?<=.)\\.(in|txt)$", ""))
            .orElse(String.valueOf(cases)),
        input.map(this::file).orElseGet(folder::emptyFile),
        node.get("out").map(this::file).orElseGet(folder::emptyFile),
        false,
        points,
        settings.over(new Limits(usual.timeMs(), usual.memoryBytes(), output)),
        checker);
  }

  /** A file in the folder comes before one in the archive. */
  Path file(YamlNode name) {
    Path data = file.resolveSibling("");
    return name.as(
        typed ->
            archive.isEmpty() || Files.exists(Locations.resolve(data, typed))
                ? folder.declared(data, typed)
                : archive.get().declared(archive.get().root(), typed));
  }
}
