package campjudge.sandbox;

import campjudge.sandbox.Access.Profile;
import campjudge.sandbox.kernel.SeccompFilter;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;

/** A sandbox's filters, each compiled when it is first needed. */
final class Filters {
  private final SeccompFilter.Holder holder;
  private final Map<Profile, SeccompFilter> compiled = new EnumMap<>(Profile.class);

  Filters(SeccompFilter.Holder holder) {
    this.holder = holder;
  }

  synchronized SeccompFilter of(Profile profile) throws IOException {
    SeccompFilter filter = compiled.get(profile);
    if (filter == null) {
      filter = new SeccompFilter(profile, holder);
      compiled.put(profile, filter);
    }
    return filter;
  }
}
