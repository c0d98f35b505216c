package campjudge.language.java;

import campjudge.language.CrashMessage;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Source;
import campjudge.language.SourceLine;
import campjudge.language.ToolchainMessage;
import campjudge.language.java.child.Launcher;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.sandbox.Outcome;
import campjudge.store.Blobs;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells from what {@link Launcher} and the JVM wrote to standard error why a Java run ended. */
final class CrashReader {
  /** The JVM names this class as it exits with {@link JvmOptions#OUT_OF_MEMORY}. */
  private static final String OUT_OF_MEMORY = OutOfMemoryError.class.getName();

  private static final Pattern OWN_FRAME =
      Pattern.compile("^\tat [^/(]+\\((.+):(\\d+)\\)$", Pattern.MULTILINE);

  private final Source source;
  private final Blobs blobs;

  CrashReader(Source source, Blobs blobs) {
    this.source = source;
    this.blobs = blobs;
  }

  static boolean started(Outcome outcome) {
    return outcome.errors().contains(Launcher.STARTED);
  }

  /** Errors, unlike exceptions, can come from a missing class or from the size of JIT frames. */
  static boolean mayBlameRuntime(Outcome outcome) {
    String thrown = trace(outcome).split("[:\n]", 2)[0];
    return outcome.ending() instanceof Outcome.Signalled
        || (thrown.endsWith("Error") && !thrown.endsWith("AssertionError"))
        || thrown.endsWith("ClassNotFoundException");
  }

  Execution read(Outcome outcome, JudgedLimits judgedLimits) throws IOException {
    String trace = trace(outcome);
    String errors = trace.isEmpty() ? outcome.errors().replace(Launcher.STARTED, "") : trace;
    Execution plain = Execution.of(outcome, judgedLimits).withErrors(errors);
    boolean endedByItself =
        outcome.ending() instanceof Outcome.Exited || outcome.ending() instanceof Outcome.Signalled;
    if (!started(outcome) && endedByItself) {
      throw new JudgeException(
          ToolchainMessage.JVM_NOT_STARTED.with(plain.cause(), errors.strip()));
    }
    if (outcome.ending().equals(JvmOptions.OUT_OF_MEMORY) && errors.contains(OUT_OF_MEMORY)) {
      return plain
          .explained(Status.OUT_OF_MEMORY, CrashMessage.JAVA_HEAP.with(), null)
          .withErrors("");
    }
    // Unwinding a full stack takes a while, so an overflow is reported even if it ended late.
    boolean overflow = trace.startsWith(StackOverflowError.class.getName());
    if (trace.isEmpty() || (plain.status() != Status.CRASHED && !overflow)) {
      return plain;
    }
    String thrown = trace.lines().findFirst().orElse("");
    SourceLine site = siteOf(trace);
    if (thrown.startsWith(OUT_OF_MEMORY) && outcome.refusal() != Outcome.Refusal.THREAD) {
      return plain.explained(Status.OUT_OF_MEMORY, CrashMessage.THROWN.with(thrown), site);
    }
    return plain.thrown(
        overflow ? CrashMessage.STACK_OVERFLOW.with(thrown) : Message.of(thrown), site, outcome);
  }

  private static String trace(Outcome outcome) {
    int at = outcome.errors().lastIndexOf(Launcher.CRASHED);
    return at < 0 || outcome.succeeded()
        ? ""
        : outcome.errors().substring(at + Launcher.CRASHED.length());
  }

  private @Nullable SourceLine siteOf(String trace) throws IOException {
    Matcher frame = OWN_FRAME.matcher(trace);
    while (frame.find()) {
      Optional<SourceLine> line = SourceLine.find(source, blobs, frame.group(1), frame.group(2));
      if (line.isPresent()) {
        return line.get();
      }
    }
    return null;
  }
}
