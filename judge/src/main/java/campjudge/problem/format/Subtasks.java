package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Group;
import campjudge.problem.Scored;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the formats with subtasks have in common. */
public final class Subtasks {
  private static final Pattern NUMBERED = Pattern.compile("(?s)(?:.*\\D)?(\\d{1,9})[-_]\\d+");

  private Subtasks() {}

  public static String name(Object id) {
    return "subtask " + id;
  }

  /** The 2 of {@code road2-7}. */
  public static Optional<Integer> numberOf(TestFiles test) {
    Matcher parts = NUMBERED.matcher(test.name());
    return parts.matches() ? Optional.of(Integer.valueOf(parts.group(1))) : Optional.empty();
  }

  /**
   * The sum of the parts. They keep their order, but that each comes after those that it requires.
   * A requirement that names none of them can never fail, and is dropped.
   */
  public static Group total(List<? extends Scored> parts, Path file) {
    Set<String> names = parts.stream().map(Scored::name).collect(Collectors.toSet());
    List<Scored> known = parts.stream().map(part -> requiringOnly(names, part)).toList();
    Map<String, List<Integer>> dependants = new HashMap<>();
    int[] unmet = new int[known.size()];
    Queue<Integer> ready = new PriorityQueue<>();
    for (int i = 0; i < unmet.length; i++) {
      List<String> required = known.get(i) instanceof Group group ? group.requires() : List.of();
      for (String name : required) {
        dependants.computeIfAbsent(name, unused -> new ArrayList<>()).add(i);
      }
      unmet[i] = required.size();
      if (unmet[i] == 0) {
        ready.add(i);
      }
    }
    List<Scored> ordered = new ArrayList<>();
    while (!ready.isEmpty()) {
      Scored part = known.get(ready.remove());
      ordered.add(part);
      for (int dependant : dependants.getOrDefault(part.name(), List.of())) {
        if (--unmet[dependant] == 0) {
          ready.add(dependant);
        }
      }
    }
    if (ordered.size() < known.size()) {
      throw new BadInputException(file, "its subtasks depend on each other in a circle");
    }
    return new Group("", Group.Aggregation.SUM, ordered);
  }

  private static Scored requiringOnly(Set<String> names, Scored part) {
    if (!(part instanceof Group group)) {
      return part;
    }
    List<String> required =
        group.requires().stream()
            .filter(name -> names.contains(name) && !name.equals(group.name()))
            .toList();
    return new Group(group.name(), group.aggregation(), group.children(), required, group.policy());
  }
}
