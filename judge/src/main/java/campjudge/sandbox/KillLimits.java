package campjudge.sandbox;

/**
 * The limits at which a child is stopped.
 *
 * @param wallMs elapsed time, not counting time spent waiting for a core
 * @param memoryBytes resident memory
 * @param outputBytes standard output, each file written, and all writable folders together
 */
public record KillLimits(
    long cpuMs, long wallMs, long memoryBytes, long stackBytes, long outputBytes, ExtraTime extra) {
  /** More CPU and wall time for a child whose resident memory has reached {@code fromBytes}. */
  public record ExtraTime(long fromBytes, long ms) {
    public static final ExtraTime NONE = new ExtraTime(0, 0);
  }

  public KillLimits(long cpuMs, long wallMs, long memoryBytes, long stackBytes, long outputBytes) {
    this(cpuMs, wallMs, memoryBytes, stackBytes, outputBytes, ExtraTime.NONE);
  }
}
