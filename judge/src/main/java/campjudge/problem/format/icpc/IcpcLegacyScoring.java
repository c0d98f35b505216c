package campjudge.problem.format.icpc;

import static campjudge.problem.Group.Aggregation.AVERAGE;
import static campjudge.problem.Group.Aggregation.MAX;
import static campjudge.problem.Group.Aggregation.MIN;
import static campjudge.problem.Group.Aggregation.SUM;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Group.Aggregation;
import campjudge.problem.Group.Blame;
import campjudge.problem.Group.CheckerPoints;
import campjudge.problem.Group.Leniency;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.Spelling;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.TestFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The legacy format's scoring: every folder is a group, and inherits its settings. */
record IcpcLegacyScoring(IcpcMetadata metadata, IcpcTests tests, IcpcPrograms programs) {
  private static final double UNBOUNDED = Double.POSITIVE_INFINITY;
  private static final Map<String, Aggregation> SCORE_RULES =
      Map.of("sum", SUM, "avg", AVERAGE, "min", MIN, "max", MAX);
  private static final List<String> VERDICT_RULES =
      List.of("worst_error", "no_errors", "first_error", "always_accept");
  private static final List<String> FLAGS =
      Stream.of(
              SCORE_RULES.keySet(),
              VERDICT_RULES,
              List.of("ignore_sample", "accept_if_any_accepted"))
          .<String>flatMap(Collection::stream)
          .sorted()
          .toList();

  private static final Range ANY_SCORE = new Range(-UNBOUNDED, UNBOUNDED);

  private record Range(double low, double high) {}

  Group group(IcpcNode folder) {
    folder.forbid(IcpcNode.SCORE_KEYS, IcpcMessage.KEY_IS_NOT_LEGACY);
    List<String> flags = flags(folder);
    String verdictRule = last(flags, VERDICT_RULES).orElse("worst_error");
    Leniency leniency =
        verdictRule.equals("always_accept")
            ? Leniency.ALWAYS
            : flags.contains("accept_if_any_accepted") ? Leniency.ANY_ACCEPTED : Leniency.NONE;
    Aggregation aggregation = aggregation(folder, flags, leniency);
    Range range = range(folder);
    double worth = worth(folder, aggregation, range);
    return new Group(
        folder.name,
        aggregation,
        folder.parts(this::group, test -> tests.of(test, worth)),
        List.of(),
        new Group.Policy(
            choice(folder, "on_reject", List.of("break", "continue")).equals("break"),
            verdictRule.equals("first_error") ? Blame.FIRST_FAILURE : Blame.WORST_FAILURE,
            leniency,
            metadata.scoring() && metadata.customScore()
                ? CheckerPoints.CAPPED
                : CheckerPoints.FORBIDDEN,
            metadata.scoring() ? score(folder, "reject_score", 0) : 0,
            range.high(),
            isCustom(folder) ? grader(folder) : null,
            null));
  }

  static boolean isCustom(IcpcNode folder) {
    return choice(folder, "grading", List.of("default", "custom")).equals("custom");
  }

  private Group.CustomGrader grader(IcpcNode folder) {
    YamlNode grading = folder.inherited("grading");
    if (!metadata.scoring()) {
      throw grading.error(IcpcMessage.GRADER_IN_PASS_FAIL.with());
    }
    return new Group.CustomGrader(
        programs.grader(grading), folder.inherited("grader_flags").words());
  }

  /** What the package leaves open about its points. */
  List<Message> guesses(IcpcNode root) {
    if (!metadata.scoring() || metadata.customScore()) {
      return List.of();
    }
    List<Message> guesses = new ArrayList<>();
    boolean ignoresSample = flags(root).contains("ignore_sample");
    List<String> unscored =
        root.tests().stream()
            .filter(test -> test.inherited("accept_score").isEmpty())
            .map(test -> test.name)
            .filter(name -> !ignoresSample || !name.startsWith("sample/"))
            .toList();
    if (!unscored.isEmpty()) {
      guesses.add(IcpcMessage.NO_ACCEPT_SCORE.with(Message.firstOf(unscored, 1), unscored.size()));
    }
    List<String> ambiguous =
        root.all().filter(this::domjudgeDiffersOn).map(group -> group.name).toList();
    if (!ambiguous.isEmpty()) {
      guesses.add(IcpcMessage.ACCEPT_SCORE_PER_TEST.with(Message.firstOf(ambiguous, 1)));
    }
    return guesses;
  }

  /** DOMjudge gives a group's accept_score once, if all its tests pass. */
  private boolean domjudgeDiffersOn(IcpcNode folder) {
    double each = score(folder, "accept_score", 0);
    int count = folder.tests().size();
    if (folder.yaml.get("accept_score").isEmpty()
        || isCustom(folder)
        || each <= 0
        || count < 2
        || folder.all().skip(1).anyMatch(IcpcNode::isFolderWithSettings)) {
      return false;
    }
    Aggregation aggregation = aggregation(folder, flags(folder), Leniency.NONE);
    double total = aggregation == SUM ? each * count : each;
    return aggregation != MIN && Math.abs(range(folder).high() - total) > 1e-6;
  }

  /** Those of the default grader. */
  private static List<String> flags(IcpcNode folder) {
    if (isCustom(folder)) {
      return List.of();
    }
    YamlNode flags = folder.inherited("grader_flags");
    for (String flag : flags.words()) {
      if (!FLAGS.contains(flag)) {
        throw flags.error(IcpcMessage.UNKNOWN_GRADER_FLAG.with(flag, Spelling.advice(flag, FLAGS)));
      }
    }
    return flags.words();
  }

  private Aggregation aggregation(IcpcNode folder, List<String> flags, Leniency leniency) {
    if (folder.name.isEmpty() && flags.contains("ignore_sample")) {
      return Aggregation.LAST;
    }
    if (!metadata.scoring()) {
      return leniency == Leniency.NONE ? MIN : MAX;
    }
    return last(flags, SCORE_RULES.keySet()).map(SCORE_RULES::get).orElse(SUM);
  }

  private double worth(IcpcNode folder, Aggregation aggregation, Range range) {
    if (!metadata.scoring()) {
      return TestFiles.FULL_SCORE;
    }
    if (!metadata.customScore()) {
      return score(folder, "accept_score", 1);
    }
    // Only under a minimum does the group's range tell what full marks on one test are.
    return aggregation == MIN && range.low() >= 0 ? range.high() : UNBOUNDED;
  }

  private Range range(IcpcNode folder) {
    YamlNode range = folder.inherited("range");
    return metadata.scoring() && !range.isEmpty() ? range.as(IcpcLegacyScoring::range) : ANY_SCORE;
  }

  private static Range range(String text) {
    double[] ends =
        Stream.of(text.strip().split("\\s+", -1)).mapToDouble(Numbers::finiteOrInfinite).toArray();
    if (ends.length != 2 || ends[0] > ends[1]) {
      throw new BadInputException(IcpcMessage.BAD_RANGE.with());
    }
    return new Range(ends[0], ends[1]);
  }

  private static double score(IcpcNode folder, String key, double otherwise) {
    YamlNode score = folder.inherited(key);
    return score.isEmpty() ? otherwise : score.as(Numbers::finite);
  }

  /** The first choice is the default. */
  private static String choice(IcpcNode folder, String key, List<String> choices) {
    YamlNode choice = folder.inherited(key);
    return choice.isEmpty() ? choices.get(0) : choice.oneOf(choices);
  }

  private static Optional<String> last(List<String> flags, Collection<String> kind) {
    return flags.stream().filter(kind::contains).reduce((earlier, later) -> later);
  }
}
