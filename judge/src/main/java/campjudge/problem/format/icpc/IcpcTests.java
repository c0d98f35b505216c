package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Checkers;
import campjudge.problem.format.Settings;
import campjudge.problem.format.TestFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes an ICPC package's tests, each with the checker or the interactor that judges it. */
final class IcpcTests {
  private final ProblemFolder folder;
  private final IcpcMetadata metadata;
  private final Limits limits;
  private final @Nullable Checker chosen;
  private final List<Tool> validators;

  /**
   * @param chosen replaces the package's output validators
   */
  IcpcTests(IcpcPrograms programs, Limits limits, @Nullable Checker chosen) {
    folder = programs.folder();
    metadata = programs.metadata();
    this.limits = limits;
    this.chosen = chosen;
    if (chosen != null && (metadata.interactive() || metadata.multiPass())) {
      throw new BadInputException(
          folder.root().resolve(Settings.FILE), IcpcMessage.CHECKER_WITH_INTERACTOR.with());
    }
    validators = chosen == null ? programs.outputValidators() : List.of();
  }

  TaskKind kind() {
    if (metadata.submitAnswer()) {
      return new TaskKind.OutputOnly();
    }
    TaskKind pass =
        metadata.interactive()
            ? new TaskKind.Interactive(validators.get(0), Protocol.ICPC, true)
            : new TaskKind.Batch();
    return metadata.multiPass()
        ? new TaskKind.MultiPass(pass, metadata.passes(), TaskKind.MultiPass.Style.ICPC)
        : pass;
  }

  /** Whether anything but the default validator judges. */
  boolean hasOwnChecker() {
    return chosen != null || !validators.isEmpty();
  }

  TestCase of(IcpcNode node, double worth) {
    TestFiles files = Objects.requireNonNull(node.files);
    Path extra = Path.of(node.path + ".files");
    return new TestCase(
        files.name(),
        files.input(),
        files.answer(),
        files.sample(),
        worth,
        limits,
        chosen != null ? chosen : checker(node),
        node.inherited("args").words(),
        folder.tree().wasListed(extra) ? folder.inside(extra) : null,
        new TestCase.InteractorCall(
            metadata.interactive() ? arguments(node) : List.of(), List.of()));
  }

  private Checker checker(IcpcNode test) {
    if (metadata.interactive()) {
      return new Checker.None();
    }
    if (!validators.isEmpty()) {
      return new Checker.External(validators, Protocol.ICPC, arguments(test));
    }
    var checker = new Checker.Tokens(false, false, null);
    for (YamlNode more : flags(test)) {
      checker = Checkers.withFlags(checker, more);
    }
    return checker;
  }

  private List<String> arguments(IcpcNode test) {
    return flags(test).stream().flatMap(node -> node.words().stream()).toList();
  }

  private List<YamlNode> flags(IcpcNode test) {
    List<YamlNode> flags =
        List.of(
            metadata.yaml().at("validator_flags"),
            test.inherited("output_validator_args", "output_validator_flags"));
    for (YamlNode more : flags) {
      if (more.isMapping()) {
        throw more.error(IcpcMessage.FLAGS_BY_NAME.with());
      }
    }
    return flags;
  }
}
