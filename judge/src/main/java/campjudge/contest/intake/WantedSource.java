package campjudge.contest.intake;

import campjudge.contest.Contest;
import campjudge.language.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A problem, and where its source is meant to be.
 *
 * @param flat whether that is {@code NAME.cpp}, rather than {@code NAME/NAME.cpp}
 * @param eitherPlace whether the other of the two is as good, unless names are strict
 */
record WantedSource(Contest.Slot slot, boolean flat, boolean eitherPlace) {
  String name() {
    return slot.name();
  }

  boolean is(WantedSource other) {
    return name().equals(other.name());
  }

  boolean allows(@Nullable Language language) {
    List<String> allowed = slot.problem().rules().languages();
    return language != null && (allowed.isEmpty() || allowed.contains(language.name()));
  }

  List<String> folders() {
    return flat ? List.of() : List.of(name());
  }

  String pathWith(String extension) {
    return (flat ? "" : name() + "/") + name() + "." + extension;
  }
}
