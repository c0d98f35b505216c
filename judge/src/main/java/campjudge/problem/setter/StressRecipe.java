package campjudge.problem.setter;

import campjudge.problem.Tool;
import org.jspecify.annotations.Nullable;

/**
 * What a problem offers for stress testing.
 *
 * @param generator its arguments hold {@link #SEED}
 */
public record StressRecipe(Recipe.@Nullable Generated generator, @Nullable Tool reference) {
  public static final StressRecipe NONE = new StressRecipe(null, null);
  public static final String SEED = "{seed}";
}
