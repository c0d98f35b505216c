package campjudge.language;

import campjudge.message.JudgeException;
import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The languages that this judge knows.
 *
 * @param preferred those that come first where several languages share an extension
 */
public record Languages(List<Language> all, List<Language> preferred)
    implements SourceTypes, AutoCloseable {
  public Languages(List<Language> all) {
    this(all, List.of());
  }

  /** A name that no language has is the user's mistake. */
  public Languages preferring(String name) {
    List<Language> named =
        all.stream()
            .filter(language -> language.name().equals(name) && !language.extensions().isEmpty())
            .toList();
    if (named.isEmpty()) {
      throw new BadInputException(ToolchainMessage.UNKNOWN_LANGUAGE.with(name));
    }
    return new Languages(all, named);
  }

  public Language named(String name) throws IOException {
    return all.stream()
        .filter(language -> language.name().equals(name))
        .findFirst()
        .orElseThrow(() -> new JudgeException(ToolchainMessage.UNKNOWN_LANGUAGE.with(name)));
  }

  public Optional<Language> forExtension(String extension) {
    // An exact match first, since .C is C++.
    return Stream.of(extension, extension.toLowerCase(Locale.ROOT))
        .flatMap(
            form ->
                Stream.concat(preferred.stream(), all.stream())
                    .filter(language -> language.extensions().contains(form)))
        .findFirst();
  }

  /**
   * Refuses a folder of tests that lies among a toolchain's files, where programs could read it.
   */
  public void requireHidden(Path folder) throws IOException, InterruptedException {
    Path real = folder.toRealPath();
    Set<Path> readable = new LinkedHashSet<>();
    for (Language language : all) {
      try {
        readable.addAll(language.readable());
      } catch (MissingToolchainException e) {
        // None of its programs will run.
      }
    }
    for (Path open : readable) {
      if (Files.exists(open) && real.startsWith(open.toRealPath())) {
        throw new BadInputException(folder, ToolchainMessage.TESTS_READABLE.with(open));
      }
    }
  }

  @Override
  public Optional<String> languageOf(String extension) {
    return forExtension(extension).map(Language::name);
  }

  @Override
  public boolean isHeader(String extension) {
    return all.stream()
        .anyMatch(language -> Language.isAmong(language.headerExtensions(), extension));
  }

  @Override
  public List<String> extensions() {
    return all.stream().flatMap(language -> language.extensions().stream()).distinct().toList();
  }

  @Override
  public void close() {
    all.forEach(Language::close);
  }
}
