package campjudge.web.camp;

import campjudge.contest.Totals;
import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.problem.Group;
import campjudge.problem.Scored;
import campjudge.web.data.Attempt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The parts of a score, and the best of each among several submissions. */
public final class Subtasks {
  /** Some formats round a total to whole points. */
  private static final double ROUNDING = 0.5;

  /** A subtask's best result, and the first submission to get it. */
  public record Best(GroupResult result, long submission) {}

  private record Part(String name, double maxScore) {}

  private Subtasks() {}

  /** Empty unless the score is a sum over groups. A test beside them is a subtask of its own. */
  static List<GroupResult> of(Group root, SubmissionResult result) {
    List<Scored> parts = root.children().stream().filter(child -> child.maxScore() > 0).toList();
    if (root.aggregation() == Group.Aggregation.LAST && !parts.isEmpty()) {
      parts = parts.subList(parts.size() - 1, parts.size());
    }
    if (parts.size() == 1 && parts.get(0) instanceof Group only) {
      return of(only, result);
    }
    if (root.aggregation() != Group.Aggregation.SUM
        || root.policy().grader() != null
        || parts.stream().noneMatch(Group.class::isInstance)) {
      return List.of();
    }
    Map<String, GroupResult> groups = new HashMap<>();
    result.groups().forEach(group -> groups.put(group.name(), group));
    Map<String, GroupResult> tests = new HashMap<>();
    result
        .tests()
        .forEach(
            test ->
                tests.put(
                    test.name(), new GroupResult(test.name(), test.verdict(), test.score(), 0)));
    List<GroupResult> subtasks = new ArrayList<>();
    for (Scored part : parts) {
      GroupResult got = (part instanceof Group ? groups : tests).get(part.name());
      if (got == null) {
        return List.of();
      }
      subtasks.add(
          new GroupResult(
              part.name(), got.verdict(), got.score(), SubmissionResult.rounded(part.maxScore())));
    }
    double sum = Totals.sum(subtasks.stream().mapToDouble(GroupResult::score));
    return Math.abs(sum - result.score()) <= ROUNDING ? subtasks : List.of();
  }

  /** Submissions that were graded before and after the subtasks were redrawn do not mix. */
  static List<Best> best(List<Attempt> attempts) {
    Map<List<Part>, List<Best>> byParts = new LinkedHashMap<>();
    for (Attempt attempt : attempts) {
      Attempt.Mark mark = attempt.mark();
      if (mark == null || mark.verdict() == Verdict.JE) {
        continue;
      }
      List<GroupResult> own = mark.subtasks();
      List<Best> best =
          byParts.computeIfAbsent(
              own.stream().map(each -> new Part(each.name(), each.maxScore())).toList(),
              unused -> new ArrayList<>());
      for (int i = 0; i < own.size(); i++) {
        if (i == best.size()) {
          best.add(new Best(own.get(i), attempt.id()));
        } else if (own.get(i).score() > best.get(i).result().score()) {
          best.set(i, new Best(own.get(i), attempt.id()));
        }
      }
    }
    return byParts.values().stream()
        .max(Comparator.comparingDouble(Subtasks::sum))
        .orElse(List.of());
  }

  static double sum(List<Best> best) {
    return Totals.sum(best.stream().mapToDouble(each -> each.result().score()));
  }
}
