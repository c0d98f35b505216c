package campjudge.check;

import org.jspecify.annotations.Nullable;

/**
 * The first place where an output leaves the answer.
 *
 * @param line counted from 1, in the output
 * @param expected a short excerpt of the answer's line around the place; null if the answer ended
 * @param actual the same of the output
 */
public record Difference(long line, @Nullable String expected, @Nullable String actual) {}
