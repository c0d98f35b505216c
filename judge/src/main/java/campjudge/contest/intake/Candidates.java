package campjudge.contest.intake;

import campjudge.contest.intake.Candidate.Likeness;
import campjudge.problem.TypedNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Tells which problem each of a student's sources is meant for. */
final class Candidates {
  static final Pattern BETWEEN_WORDS =
      Pattern.compile("[^\\p{L}\\d]+|(?<=\\p{IsHan})(?=\\w)|(?<=\\w)(?=\\p{IsHan})");

  private final Map<String, WantedSource> byKey = new HashMap<>();

  Candidates(List<WantedSource> problems) {
    problems.forEach(problem -> byKey.put(TypedNames.key(problem.name()), problem));
  }

  /** Leaves out the sources that match no problem. */
  List<Candidate> among(Map<StudentFile, SourceName> sources) {
    Set<WantedSource> servedByOwnFolder = Collections.newSetFromMap(new IdentityHashMap<>());
    sources.forEach(
        (file, name) ->
            folderOf(file)
                .filter(problem -> likeness(name, problem).compareTo(Likeness.MAIN) <= 0)
                .ifPresent(servedByOwnFolder::add));
    List<Candidate> candidates = new ArrayList<>();
    sources.forEach(
        (file, name) -> {
          Optional<WantedSource> folder = folderOf(file);
          // B/a.cpp is meant for B, unless B/b.cpp is there too.
          folder
              .filter(problem -> !servedByOwnFolder.contains(problem))
              .or(() -> named(name.stem()))
              .or(() -> folder)
              .or(() -> mentionedIn(name.stem()))
              .or(() -> byKey.values().stream().filter(only -> byKey.size() == 1).findFirst())
              .ifPresent(
                  problem ->
                      candidates.add(new Candidate(problem, file, name, likeness(name, problem))));
        });
    return candidates;
  }

  /** The problem that any kind of file points to, by its name or its folder. */
  Optional<WantedSource> meantBy(StudentFile file) {
    String stem = TypedNames.key(file.name()).replaceFirst("\\..*", "");
    return named(stem).or(() -> folderOf(file)).or(() -> mentionedIn(stem));
  }

  /** The problem of the innermost folder that is named after one. */
  Optional<WantedSource> folderOf(StudentFile file) {
    return file.folders().stream()
        .flatMap(folder -> named(TypedNames.key(folder)).stream())
        .reduce((outer, inner) -> inner);
  }

  Optional<WantedSource> named(String key) {
    return Optional.ofNullable(byKey.get(key))
        .or(() -> Optional.ofNullable(byKey.get(TypedNames.withoutCopyMarks(key))));
  }

  private Optional<WantedSource> mentionedIn(String stem) {
    List<String> keys =
        BETWEEN_WORDS.splitAsStream(stem).filter(byKey::containsKey).distinct().toList();
    return keys.size() == 1 ? named(keys.get(0)) : Optional.empty();
  }

  private static Likeness likeness(SourceName name, WantedSource problem) {
    String key = TypedNames.key(problem.name());
    if (name.stem().equals(key)) {
      return Likeness.SAME_NAME;
    }
    if (TypedNames.withoutCopyMarks(name.stem()).equals(key)) {
      return Likeness.COPY;
    }
    if (name.stem().equals("main") || name.stem().equals("__main__")) {
      return Likeness.MAIN;
    }
    return BETWEEN_WORDS.splitAsStream(name.stem()).anyMatch(key::equals)
        ? Likeness.HOLDS_NAME
        : Likeness.NONE;
  }
}
