package campjudge.web.http;

import campjudge.web.data.Account;
import org.jspecify.annotations.Nullable;

/**
 * What every page shows around its content.
 *
 * @param viewer null before signing in
 * @param csrf goes into every form, as the field {@code csrf}
 */
public record Frame(@Nullable Account viewer, String csrf) {}
