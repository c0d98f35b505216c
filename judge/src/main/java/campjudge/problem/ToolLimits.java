package campjudge.problem;

import org.jspecify.annotations.Nullable;

/** What a package allows its compilers or its checkers. Null leaves the judge's own limit. */
public record ToolLimits(
    @Nullable Long timeMs, @Nullable Long memoryBytes, @Nullable Long outputBytes) {
  public static final ToolLimits UNSTATED = new ToolLimits(null, null, null);
}
