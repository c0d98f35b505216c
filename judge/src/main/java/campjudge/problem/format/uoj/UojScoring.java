package campjudge.problem.format.uoj;

import campjudge.problem.Group;
import campjudge.problem.Scored;
import campjudge.problem.TestCase;
import campjudge.problem.files.Numbers;
import campjudge.problem.format.Subtasks;
import java.util.List;
import java.util.stream.IntStream;

/** How UOJ's built-in judger scores, in whole points. */
final class UojScoring {
  private static final int FULL = 100;
  private static final int EXTRA_TEST_PENALTY = 3;
  private static final String MAIN = "main tests";
  private static final Group.Policy PACKED =
      new Group.Policy(true, Group.CheckerPoints.ALL_OR_NOTHING);

  private UojScoring() {}

  /**
   * Who passes every main test has 100, whatever their points add up to, and loses 3 of them by
   * failing an extra test.
   */
  static Group of(UojConf conf, List<TestCase> tests, List<TestCase> extra) {
    Group main = main(conf, tests);
    double rest = FULL - main.maxScore();
    if (rest < 0) {
      throw conf.error(UojMessage.OVER_HUNDRED.with());
    }
    if (rest == 0 && extra.isEmpty()) {
      return main;
    }
    // A group needs a test, and one that has run does not run again.
    List<TestCase> last = extra.isEmpty() ? tests.subList(0, 1) : extra;
    var policy =
        new Group.Policy(
            true,
            Group.Blame.FIRST_FLAW,
            Group.Leniency.NONE,
            Group.CheckerPoints.ALL_OR_NOTHING,
            extra.isEmpty() ? 0 : rest - EXTRA_TEST_PENALTY,
            Double.POSITIVE_INFINITY);
    List<Scored> worth =
        last.stream()
            .<Scored>map(test -> scored(test, extra.isEmpty() ? "all" : test.name(), rest))
            .toList();
    return new Group(
        "",
        Group.Aggregation.SUM,
        List.of(
            new Group(MAIN, main.aggregation(), main.children(), List.of(), main.policy()),
            new Group(
                extra.isEmpty() ? "all passed" : "extra tests",
                Group.Aggregation.MIN,
                worth,
                List.of(MAIN),
                policy)));
  }

  private static Group main(UojConf conf, List<TestCase> tests) {
    var parts = new Subtasks(conf.file());
    int count = conf.whole("n_subtasks", 0);
    if (count == 0) {
      for (int i = 1; i <= tests.size(); i++) {
        TestCase test = tests.get(i - 1);
        int points = conf.of("point_score", i, Numbers::whole).orElse(FULL / tests.size());
        parts.add(scored(test, test.name(), points));
      }
      return parts.total(new Group.Policy(false, Group.CheckerPoints.UOJ));
    }
    if (count == 1 && isPacked(conf, 1)) {
      parts.add(1, Group.Aggregation.MIN, tests).worth(FULL).under(PACKED);
      return parts.totalOrOnly();
    }
    int start = 0;
    for (int t = 1; t <= count; t++) {
      int end = conf.whole("subtask_end_" + t, t == count ? tests.size() : 0);
      if (end <= start || end > tests.size() || (t == count && end < tests.size())) {
        throw conf.error(UojMessage.BAD_END.with(t));
      }
      parts
          .add(t, Group.Aggregation.MIN, tests.subList(start, end))
          .worth(conf.of("subtask_score", t, Numbers::whole).orElse(FULL / count))
          .needs(needs(conf, t))
          .under(isPacked(conf, t) ? PACKED : new Group.Policy(true, Group.CheckerPoints.UOJ));
      start = end;
    }
    return parts.total();
  }

  private static boolean isPacked(UojConf conf, int subtask) {
    return conf.values()
        .get("subtask_type_" + subtask)
        .map(type -> type.oneOf(List.of("packed", "min")).equals("packed"))
        .orElse(true);
  }

  private static List<Integer> needs(UojConf conf, int subtask) {
    String key = "subtask_dependence_" + subtask;
    IntStream stated =
        conf.text(key, "").equals("many")
            ? IntStream.iterate(1, i -> i + 1).map(i -> conf.whole(key + "_" + i, 0))
            : IntStream.of(conf.text(key, "").equals("none") ? 0 : conf.whole(key, 0));
    List<Integer> needs = stated.takeWhile(other -> other != 0).boxed().toList();
    if (needs.stream().anyMatch(other -> other >= subtask)) {
      throw conf.error(UojMessage.BAD_DEPENDENCE.with(subtask));
    }
    return needs;
  }

  private static TestCase scored(TestCase test, String name, double points) {
    return new TestCase(
        name, test.input(), test.answer(), test.sample(), points, test.limits(), test.checker());
  }
}
