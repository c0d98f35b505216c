package campjudge.language;

import campjudge.sandbox.Outcome;
import campjudge.sandbox.Outcome.Exceeded;
import campjudge.sandbox.Usage;
import org.jspecify.annotations.Nullable;

/**
 * How a run went, in its language's terms.
 *
 * @param exitStatus null unless the program chose it: not after a limit, a signal or an exception
 * @param cause for a crash or exhausted memory, one line that says what happened
 * @param errors the end of its standard error
 */
public record Execution(
    Status status,
    @Nullable Integer exitStatus,
    Usage usage,
    String cause,
    @Nullable SourceLine crashSite,
    String errors) {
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
  }

  /** Reads an outcome without knowing the language. */
  public static Execution of(Outcome outcome, Allowance allowance) {
    Outcome.Ending ending = outcome.ending();
    Status status = Status.CRASHED;
    Integer exitStatus = null;
    String cause = "";
    if (ending == Exceeded.MEMORY) {
      status = Status.OUT_OF_MEMORY;
    } else if (ending == Exceeded.OUTPUT) {
      status = Status.TOO_MUCH_OUTPUT;
    } else if (ending == Exceeded.CPU || outcome.usage().cpuMs() > allowance.timeMs()) {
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
    return new Execution(as, null, usage, why, site, errors);
  }

  public Execution withErrors(String text) {
    return new Execution(status, exitStatus, usage, cause, crashSite, text);
  }

  private static String meaningOf(String signal) {
    return switch (signal) {
      case "SIGSEGV", "SIGBUS" -> " (a bad memory access, or a stack overflow)";
      case "SIGABRT" -> " (a failed assertion, or an uncaught exception)";
      case "SIGFPE" -> " (an integer division by zero)";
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
