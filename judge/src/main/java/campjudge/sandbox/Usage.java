package campjudge.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * What a run used.
 *
 * @param cpuMs user plus system time of all threads
 * @param memoryKb peak resident memory; null if the process died before it could be measured
 */
public record Usage(long cpuMs, long wallMs, @Nullable Long memoryKb) {}
