package campjudge.sandbox;

/**
 * The limits at which a child is stopped.
 *
 * @param wallMs elapsed time, not counting time spent waiting for a core
 * @param memoryBytes resident memory
 * @param outputBytes standard output, each file written, and all writable folders together
 */
public record KillLimits(
    long cpuMs, long wallMs, long memoryBytes, long stackBytes, long outputBytes) {}
