package campjudge.web.http;

import campjudge.web.camp.Titles;
import campjudge.web.data.Account;
import org.jspecify.annotations.Nullable;

/**
 * What every page shows around its content.
 *
 * @param viewer null before signing in
 * @param csrf goes into every form, as the field {@code csrf}: the login's token, then a dot and a
 *     part that tells this load of the page from every other
 */
public record Frame(@Nullable Account viewer, String csrf, Titles titles) {
  static Frame signedOut(String csrf) {
    return new Frame(null, csrf, Titles.FOLDER_NAMES);
  }
}
