package campjudge.language;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages that this judge knows. */
public record Languages(List<Language> all) implements AutoCloseable {
  public Language named(String name) throws IOException {
    return all.stream()
        .filter(language -> language.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new IOException("this judge does not know the language " + name));
  }

  public Optional<Language> forExtension(String extension) {
    // An exact match first, since .C is C++.
    return Stream.of(extension, extension.toLowerCase(Locale.ROOT))
        .flatMap(form -> all.stream().filter(language -> language.extensions().contains(form)))
        .findFirst();
  }

  public List<String> extensions() {
    return all.stream().flatMap(language -> language.extensions().stream()).toList();
  }

  @Override
  public void close() {
    all.forEach(Language::close);
  }
}
