package campjudge.sandbox;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What happened to a child.
 *
 * @param errors the start and the end of what it wrote to standard error
 * @param refusal the last thing that the supervisor denied it
 * @param opened the first files of its own that a single process tried to open, as it named them
 * @param endedAtNanos when it was seen to end or to close its output pipe, on the {@link
 *     System#nanoTime} clock
 */
public record Outcome(
    Ending ending,
    Usage usage,
    String errors,
    @Nullable Refusal refusal,
    List<String> opened,
    long endedAtNanos) {
  /** How a child ended. */
  public sealed interface Ending {}

  /** It ended by itself. */
  public record Exited(int status) implements Ending {}

  /** A signal ended it. */
  public record Signalled(String name) implements Ending {}

  /** The caller no longer needed it. */
  public record Dismissed() implements Ending {}

  /** It went past its limits. */
  public enum Exceeded implements Ending {
    CPU,
    WALL,
    /** It ran out of wall time many times over because the machine gave it no core. */
    STALLED,
    MEMORY,
    OUTPUT
  }

  /** A request that the supervisor turned down. */
  public enum Refusal {
    PROCESS,
    THREAD,
    SIGNAL
  }

  public boolean succeeded() {
    return ending instanceof Exited exited && exited.status() == 0;
  }
}
