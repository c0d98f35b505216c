package campjudge.problem;

import org.jspecify.annotations.Nullable;

/**
 * What a program may use on one test.
 *
 * @param timeMs user plus system CPU time
 * @param outputBytes null where the problem sets none, so that the cap grows with the answer
 */
public record Limits(long timeMs, long memoryBytes, @Nullable Long outputBytes) {}
