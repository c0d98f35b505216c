package campjudge.language;

import campjudge.problem.Counting;

/** The limits that a run is judged by. */
public record JudgedLimits(long timeMs, long memoryBytes, long outputBytes, Counting counting) {
  /** For generators, validators and checkers, which are not being timed. */
  public static final JudgedLimits TOOL = new JudgedLimits(60_000, 2048L << 20, 1024L << 20);

  public JudgedLimits(long timeMs, long memoryBytes, long outputBytes) {
    this(timeMs, memoryBytes, outputBytes, Counting.USUAL);
  }

  /** A run may go on to this CPU time, so that we can tell a near miss from a clear one. */
  public long nearMissMs() {
    return timeMs + timeMs * 15 / 100;
  }

  /** Loose, because it is only there to end programs that wait for ever. */
  public long wallMs() {
    return 2 * timeMs + 1000;
  }
}
