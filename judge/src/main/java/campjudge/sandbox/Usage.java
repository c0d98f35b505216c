package campjudge.sandbox;

import org.jspecify.annotations.Nullable;

/**
 * What a run used.
 *
 * @param cpuMs user plus system time of all threads
 * @param memoryKb peak resident memory; null if the process died before it could be measured
 * @param shared whether the process also ran other tests; the times are then this test's own, and
 *     the memory is the process's
 * @param sandbox what confined it; null if nothing did, or if version 0.1.0 stored the result
 */
public record Usage(
    long cpuMs,
    long wallMs,
    @Nullable Long memoryKb,
    boolean shared,
    @Nullable SandboxKind sandbox) {
  public Usage(long cpuMs, long wallMs, @Nullable Long memoryKb) {
    this(cpuMs, wallMs, memoryKb, false, null);
  }
}
