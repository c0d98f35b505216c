package campjudge.contest;

import campjudge.message.Message;
import org.jspecify.annotations.Nullable;

/**
 * Something that had to be guessed or was passed over, which the coach should know.
 *
 * @param contestant whom it concerns; null for the whole contest
 */
public record Note(@Nullable String contestant, Message reason) {}
