package campjudge.language;

import campjudge.store.Hash;
import java.util.ArrayList;
import java.util.List;

/**
 * A program's text, as plain data.
 *
 * @param files in order of name, each with a relative name
 */
public record Source(String language, List<Part> files) {
  /** One file. */
  public record Part(String name, Hash content) {}

  public Source {
    files = List.copyOf(files);
  }

  public Hash id() {
    List<String> parts = new ArrayList<>(List.of(language));
    for (Part file : files) {
      parts.add(file.name());
      parts.add(file.content().hex());
    }
    return Hash.ofParts(parts.toArray(String[]::new));
  }
}
