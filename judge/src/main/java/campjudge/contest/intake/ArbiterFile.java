package campjudge.contest.intake;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One of Arbiter's files of settings: lines of {@code KEY=value}, where a key may be repeated. */
record ArbiterFile(Path path, List<String> lines) {
  static ArbiterFile read(Path path) {
    return new ArbiterFile(path, TextFiles.readSettings(path).lines().map(String::strip).toList());
  }

  /** For a contest that has saved no settings. */
  static ArbiterFile none(Path contest) {
    return new ArbiterFile(contest, List.of());
  }

  /** The values that are not empty. */
  List<String> all(String key) {
    return lines.stream()
        .filter(line -> line.startsWith(key + "="))
        .map(line -> line.substring(key.length() + 1).strip())
        .filter(value -> !value.isEmpty())
        .toList();
  }

  Optional<String> get(String key) {
    return all(key).stream().findFirst();
  }

  <T> List<T> all(String key, Function<String, T> conversion) {
    try {
      return all(key).stream().map(conversion).toList();
    } catch (BadInputException e) {
      throw new BadInputException(path, ArbiterMessage.IN_KEY.with(key, e.reason()));
    }
  }

  <T> Optional<T> get(String key, Function<String, T> conversion) {
    return all(key, conversion).stream().findFirst();
  }
}
