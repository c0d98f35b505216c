package campjudge.problem.format;

import campjudge.problem.SourceTypes;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A table of languages for tests that read a problem and run nothing. */
public record SomeLanguages(Map<String, String> byExtension) implements SourceTypes {
  public static final SomeLanguages USUAL =
      new SomeLanguages(
          Map.of(
              "java", "java", "c", "c", "cpp", "cpp", "cc", "cpp", "cxx", "cpp", "c++", "cpp", "C",
              "cpp", "py", "python", "py3", "python"));

  @Override
  public List<String> extensions() {
    return byExtension.keySet().stream().sorted().toList();
  }

  @Override
  public Optional<String> languageOf(String extension) {
    return Optional.ofNullable(
        byExtension.getOrDefault(extension, byExtension.get(extension.toLowerCase(Locale.ROOT))));
  }
}
