package campjudge.report.terminal;

import campjudge.author.generate.Generated;
import campjudge.message.CommonMessage;
import campjudge.message.Message;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What {@code judge generate} prints. */
public final class GenerateReport {
  private static final int MAX_ADDED_LISTED = 10;

  private GenerateReport() {}

  public static void print(PrintStream out, Terminal terminal, Generated result) {
    List<Generated.Change> changes = result.changes();
    Map<Generated.Kind, Long> counts =
        changes.stream()
            .collect(
                Collectors.groupingBy(Generated.Change::kind, TreeMap::new, Collectors.counting()));
    Message tally =
        Message.list(
            counts.entrySet().stream()
                .map(
                    count ->
                        TerminalMessage.FILE_COUNT.with(
                            count.getValue(), word(count.getKey(), result.written()).with()))
                .toList());
    Message summary =
        changes.isEmpty()
            ? TerminalMessage.UP_TO_DATE.with()
            : (result.written() ? TerminalMessage.FILES_WRITTEN : TerminalMessage.FILES_DIFFER)
                .with(tally);
    out.println(
        terminal.line(
            TerminalMessage.GENERATED.with(
                result.problem(), result.tests(), result.data(), summary)));
    boolean manyAdded = counts.getOrDefault(Generated.Kind.ADDED, 0L) > MAX_ADDED_LISTED;
    for (Generated.Change change : changes) {
      if (change.kind() != Generated.Kind.ADDED || !manyAdded) {
        out.println(
            "  "
                + terminal.line(
                    CommonMessage.ABOUT.with(
                        change.file(), word(change.kind(), result.written()).with())));
      }
    }
    result.notes().forEach(note -> out.println("  " + terminal.line(note)));
  }

  private static TerminalMessage word(Generated.Kind kind, boolean written) {
    return switch (kind) {
      case ADDED -> written ? TerminalMessage.ADDED : TerminalMessage.MISSING;
      case CHANGED -> written ? TerminalMessage.CHANGED : TerminalMessage.OUT_OF_DATE;
      case REMOVED -> written ? TerminalMessage.REMOVED : TerminalMessage.STALE;
      case EDITED -> written ? TerminalMessage.DISCARDED : TerminalMessage.EDITED;
      case FOREIGN -> written ? TerminalMessage.REPLACED : TerminalMessage.FOREIGN;
    };
  }
}
