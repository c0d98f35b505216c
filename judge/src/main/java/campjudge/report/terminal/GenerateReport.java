package campjudge.report.terminal;

import campjudge.author.generate.Generated;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What {@code judge generate} prints. */
public final class GenerateReport {
  private static final int MAX_ADDED_LISTED = 10;

  private GenerateReport() {}

  public static void print(PrintStream out, Generated result) {
    List<Generated.Change> changes = result.changes();
    Map<Generated.Kind, Long> counts =
        changes.stream()
            .collect(
                Collectors.groupingBy(Generated.Change::kind, TreeMap::new, Collectors.counting()));
    String summary =
        counts.entrySet().stream()
            .map(count -> count.getValue() + " " + word(count.getKey(), result.written()))
            .collect(Collectors.joining(", ", result.written() ? "files: " : "files differ: ", ""));
    out.println(
        Text.safe(
            result.problem()
                + ": "
                + Text.count(result.tests(), "test")
                + " in "
                + result.data()
                + "; "
                + (changes.isEmpty() ? "up to date" : summary)));
    boolean manyAdded = counts.getOrDefault(Generated.Kind.ADDED, 0L) > MAX_ADDED_LISTED;
    for (Generated.Change change : changes) {
      if (change.kind() != Generated.Kind.ADDED || !manyAdded) {
        out.println("  " + Text.safe(change.file()) + ": " + word(change.kind(), result.written()));
      }
    }
    result.notes().forEach(note -> out.println("  " + Text.safe(note)));
  }

  private static String word(Generated.Kind kind, boolean written) {
    return switch (kind) {
      case ADDED -> written ? "added" : "missing";
      case CHANGED -> written ? "changed" : "out of date";
      case REMOVED -> written ? "removed" : "stale";
      case EDITED -> written ? "edited and discarded" : "edited";
      case FOREIGN -> written ? "foreign and replaced" : "foreign";
    };
  }
}
