package campjudge.language.declared;

import campjudge.language.CrashMessage;
import campjudge.language.Execution;
import campjudge.language.Source;
import campjudge.language.SourceLine;
import campjudge.message.Message;
import campjudge.sandbox.Outcome;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the cause and the line of a crash in what a declared language's runtime printed. */
record CrashReader(Declaration.Markers markers, Source source, Blobs blobs) {
  private static final int MAX_CAUSE = 2000;

  /**
   * @param printed all that was kept of standard error, with file names as the source has them
   */
  Execution explain(Execution crash, Outcome outcome, String printed) throws IOException {
    // The words alone prove nothing: the program must also have ended as its runtime ends it.
    boolean exited =
        outcome.ending() instanceof Outcome.Exited exit
            && Integer.toString(exit.status()).matches(markers.crashStatus());
    if (!exited && !outcome.ending().equals(new Outcome.Signalled("SIGABRT"))) {
      return crash;
    }
    boolean causeFirst = !markers.crashCause().isEmpty();
    String errors = printed.strip();
    String cause = errors.substring(errors.lastIndexOf('\n') + 1).strip();
    if (causeFirst) {
      Matcher report = Pattern.compile(markers.crashCause()).matcher(errors);
      if (!report.find()) {
        return crash;
      }
      cause = groupsOf(report);
      errors = errors.substring(report.start());
    }
    boolean uncaught = causeFirst;
    SourceLine site = null;
    if (exited && !markers.crashSite().isEmpty()) {
      Matcher call = Pattern.compile(markers.crashSite()).matcher(errors);
      while ((site == null || !causeFirst) && call.find()) {
        uncaught = true;
        site = SourceLine.find(source, blobs, call.group("file"), call.group("line")).orElse(site);
      }
    }
    Matcher memory = Pattern.compile("(?:" + markers.outOfMemory() + ")$").matcher(cause);
    if ((uncaught || !exited) && !markers.outOfMemory().isEmpty() && memory.find()) {
      return crash.explained(
          Execution.Status.OUT_OF_MEMORY, CrashMessage.THROWN.with(memory.group()), site);
    }
    return uncaught ? crash.thrown(Message.of(shortened(cause)), site, outcome) : crash;
  }

  private static String shortened(String cause) {
    return cause.substring(0, Math.min(cause.length(), MAX_CAUSE));
  }

  private static String groupsOf(Matcher match) {
    return IntStream.rangeClosed(1, match.groupCount())
        .mapToObj(match::group)
        .filter(Objects::nonNull)
        .collect(Collectors.joining(" "));
  }
}
