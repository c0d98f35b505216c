package campjudge.language;

import campjudge.sandbox.Outcome;
import campjudge.sandbox.Outcome.Exceeded;
import campjudge.sandbox.Usage;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a run went, in its language's terms.
 *
 * @param exitStatus null unless the program chose it: not after a limit, a signal or an exception
 * @param cause for a crash or exhausted memory, one line that says what happened
 * @param errors the end of its standard error
 * @param hints likely causes, to be shown if the test fails in any way
 * @param note what to say of the submission even if it is accepted, or empty
 */
public record Execution(
    Status status,
    @Nullable Integer exitStatus,
    Usage usage,
    String cause,
    @Nullable SourceLine crashSite,
    String errors,
    List<String> hints,
    String note) {
  /** The hint for a program whose compiled code holds such a conversion. */
  public static final String WINDOWS_FORMAT =
      "it uses %I64d, which means a 64-bit number only on Windows: write %lld (and %llu for %I64u)";

  private static final int ERRORS_KEPT = 2000;

  /** The ways in which a run ends. */
  public enum Status {
    FINISHED,
    CRASHED,
    OUT_OF_TIME,
    IDLE,
    /** The machine gave it too little of a core to tell anything. */
    STALLED,
    OUT_OF_MEMORY,
    TOO_MUCH_OUTPUT
  }

  public Execution {
    errors = errors.substring(Math.max(0, errors.length() - ERRORS_KEPT));
    // Stored results may lack these.
    hints = List.copyOf(Objects.requireNonNullElse(hints, List.of()));
    note = Objects.requireNonNullElse(note, "");
  }

  public Execution(
      Status status,
      @Nullable Integer exitStatus,
      Usage usage,
      String cause,
      @Nullable SourceLine crashSite,
      String errors) {
    this(status, exitStatus, usage, cause, crashSite, errors, List.of(), "");
  }

  /** With one more likely cause, unless it is empty. */
  public Execution hinting(String hint) {
    return hint.isEmpty()
        ? this
        : new Execution(
            status,
            exitStatus,
            usage,
            cause,
            crashSite,
            errors,
            Stream.concat(hints.stream(), Stream.of(hint)).toList(),
            note);
  }

  public Execution noting(String text) {
    return new Execution(status, exitStatus, usage, cause, crashSite, errors, hints, text);
  }

  /** Reads an outcome without knowing the language. */
  public static Execution of(Outcome outcome, JudgedLimits judgedLimits) {
    Outcome.Ending ending = outcome.ending();
    Status status = Status.CRASHED;
    Integer exitStatus = null;
    String cause = "";
    if (ending == Exceeded.MEMORY) {
      status = Status.OUT_OF_MEMORY;
    } else if (ending == Exceeded.OUTPUT) {
      status = Status.TOO_MUCH_OUTPUT;
    } else if (ending == Exceeded.CPU || outcome.usage().cpuMs() > judgedLimits.timeMs()) {
      status = Status.OUT_OF_TIME;
    } else if (ending instanceof Exceeded) {
      status = ending == Exceeded.WALL ? Status.IDLE : Status.STALLED;
    } else if (ending instanceof Outcome.Dismissed) {
      cause = "stopped by the judge";
    } else if (ending instanceof Outcome.Signalled signalled) {
      cause = "killed by " + signalled.name() + meaningOf(signalled.name()) + refusalNote(outcome);
    } else if (ending instanceof Outcome.Exited exited) {
      exitStatus = exited.status();
      status = exitStatus == 0 ? Status.FINISHED : Status.CRASHED;
      cause = exitStatus == 0 ? "" : "exited with status " + exitStatus + refusalNote(outcome);
    }
    return new Execution(status, exitStatus, outcome.usage(), cause, null, outcome.errors());
  }

  public Execution explained(Status as, String why, @Nullable SourceLine site) {
    return new Execution(as, null, usage, why, site, errors, hints, note);
  }

  public Execution withErrors(String text) {
    return new Execution(status, exitStatus, usage, cause, crashSite, text, hints, note);
  }

  private static String meaningOf(String signal) {
    return switch (signal) {
      case "SIGSEGV", "SIGBUS" -> " (a bad memory access, or a stack overflow)";
      case "SIGABRT" -> " (a failed assertion, or an uncaught exception)";
      case "SIGFPE" -> " (an integer division by zero)";
      case "SIGILL", "SIGTRAP" ->
          " (undefined behaviour, such as a missing return or a null pointer)";
      default -> "";
    };
  }

  public static String refusalNote(Outcome outcome) {
    if (outcome.refusal() == null) {
      return "";
    }
    return switch (outcome.refusal()) {
      case PROCESS -> "; it may not start a process";
      case THREAD -> "; it may not have so many threads";
      case SIGNAL -> "; it may not signal another process";
    };
  }
}
