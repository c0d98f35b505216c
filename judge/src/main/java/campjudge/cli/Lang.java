package campjudge.cli;

import campjudge.message.Catalogue;
import java.util.Locale;
import java.util.Optional;

/** The values of {@code --lang}. */
enum Lang {
  EN(Catalogue.ENGLISH),
  ZH(Catalogue.CHINESE);

  static final String OPTION = "--lang";

  @SuppressWarnings("ImmutableEnumChecker") // A catalogue only caches its files.
  final Catalogue catalogue;

  Lang(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  static Optional<Lang> named(String name) {
    for (Lang lang : values()) {
      if (lang.toString().equals(name)) {
        return Optional.of(lang);
      }
    }
    return Optional.empty();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
