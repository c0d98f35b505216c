package campjudge.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * What a run used.
 *
 * @param cpuMs user plus system time of all threads
 * @param memoryKb peak resident memory; null if the process died before it could be measured
 * @param shared whether the process also ran other tests; the times are then this test's own, and
 *     the memory is the process's
 */
public record Usage(long cpuMs, long wallMs, @Nullable Long memoryKb, boolean shared) {
  public Usage(long cpuMs, long wallMs, @Nullable Long memoryKb) {
    this(cpuMs, wallMs, memoryKb, false);
  }
}
