package campjudge.problem;

import org.jspecify.annotations.Nullable;

/** Limits from the command line, which win over the package and its {@code judge.yaml}. */
public record Overrides(@Nullable Long timeMs, @Nullable Long memoryBytes) {
  public static final Overrides NONE = new Overrides(null, null);
}
