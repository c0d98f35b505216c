package campjudge.language;

import campjudge.message.Message;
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
    Message cause,
    @Nullable SourceLine crashSite,
    String errors,
    List<Message> hints,
    Message note) {
  /** The hint for a program whose compiled code holds such a conversion. */
  public static final Message WINDOWS_FORMAT = CrashMessage.WINDOWS_FORMAT.with();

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
    note = Objects.requireNonNullElse(note, Message.none());
  }

  /** With no hints and no note. */
  public Execution(
      Status status, @Nullable Integer exitStatus, Usage usage, Message cause, String errors) {
    this(status, exitStatus, usage, cause, null, errors, List.of(), Message.none());
  }

  /** With one more likely cause, unless it is empty. */
  public Execution hinting(Message hint) {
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

  public Execution noting(Message text) {
    return new Execution(status, exitStatus, usage, cause, crashSite, errors, hints, text);
  }

  /** Reads an outcome without knowing the language. */
  public static Execution of(Outcome outcome, JudgedLimits limits) {
    Outcome.Ending ending = outcome.ending();
    Status status = Status.CRASHED;
    Integer exitStatus = null;
    Message cause = Message.none();
    if (ending == Exceeded.MEMORY) {
      status = Status.OUT_OF_MEMORY;
    } else if (ending == Exceeded.OUTPUT) {
      status = Status.TOO_MUCH_OUTPUT;
    } else if (ending == Exceeded.CPU || outcome.usage().cpuMs() > limits.timeMs()) {
      status = Status.OUT_OF_TIME;
    } else if (ending instanceof Exceeded) {
      status = ending == Exceeded.WALL ? Status.IDLE : Status.STALLED;
    } else if (ending instanceof Outcome.Dismissed) {
      cause = CrashMessage.STOPPED.with();
    } else if (ending instanceof Outcome.Signalled signalled) {
      cause = withRefusal(meaningOf(signalled.name()).with(signalled.name()), outcome);
    } else if (ending instanceof Outcome.Exited exited) {
      exitStatus = exited.status();
      status = exitStatus == 0 ? Status.FINISHED : Status.CRASHED;
      cause = exitStatus == 0 ? cause : withRefusal(CrashMessage.EXITED.with(exitStatus), outcome);
    }
    return new Execution(status, exitStatus, outcome.usage(), cause, outcome.errors());
  }

  public Execution explained(Status as, Message why, @Nullable SourceLine site) {
    return new Execution(as, null, usage, why, site, errors, hints, note);
  }

  public Execution withErrors(String text) {
    return new Execution(status, exitStatus, usage, cause, crashSite, text, hints, note);
  }

  /** As a crash from an uncaught exception, which the runtime described in these words. */
  public Execution thrown(Message exception, @Nullable SourceLine site, Outcome outcome) {
    Message why =
        site == null
            ? CrashMessage.THROWN.with(exception)
            : CrashMessage.THROWN_AT.with(exception, site.file(), site.number());
    return explained(Status.CRASHED, withRefusal(why, outcome), site);
  }

  private static CrashMessage meaningOf(String signal) {
    return switch (signal) {
      case "SIGSEGV", "SIGBUS" -> CrashMessage.BAD_MEMORY_ACCESS;
      case "SIGABRT" -> CrashMessage.ABORTED;
      case "SIGFPE" -> CrashMessage.DIVISION_BY_ZERO;
      case "SIGILL", "SIGTRAP" -> CrashMessage.UNDEFINED_BEHAVIOUR;
      default -> CrashMessage.KILLED;
    };
  }

  private static Message withRefusal(Message cause, Outcome outcome) {
    if (outcome.refusal() == null) {
      return cause;
    }
    return switch (outcome.refusal()) {
      case PROCESS -> CrashMessage.PROCESS_REFUSED.with(cause);
      case THREAD -> CrashMessage.THREAD_REFUSED.with(cause);
      case SIGNAL -> CrashMessage.SIGNAL_REFUSED.with(cause);
    };
  }
}
