package campjudge.problem.format.icpc;

import campjudge.problem.files.ProblemFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Tells which names an ICPC package's format treats as absent, and remembers those that it met. */
final class IcpcNames {
  /** The format's table of languages has the extension .c++, despite its rule for names. */
  private static final Pattern LEGAL = Pattern.compile("\\w[\\w.-]*(\\.c\\+\\+)?");

  private final ProblemFolder folder;
  private final boolean legacy;
  private final SortedSet<Path> ignored = new TreeSet<>();

  IcpcNames(ProblemFolder folder, boolean legacy) {
    this.folder = folder;
    this.legacy = legacy;
  }

  /** Legacy packages are older than the rule that other characters hide a file. */
  boolean ignores(Path entry) {
    String name = entry.getFileName().toString();
    boolean ignores = legacy ? name.startsWith("-") : !LEGAL.matcher(name).matches();
    if (ignores) {
      ignored.add(entry);
    }
    return ignores;
  }

  /** Meets the names in and below a folder that is read whole, such as a program's. */
  void scan(Path directory) {
    for (Path entry : folder.list(directory)) {
      if (!ignores(entry) && !folder.tree().isLink(entry) && folder.tree().isFolder(entry)) {
        scan(entry);
      }
    }
  }

  /** Whether the file is, or lies in, one that was met and ignored. */
  boolean hides(Path file) {
    return ignored.stream().anyMatch(file::startsWith);
  }

  Set<Path> ignored() {
    return Set.copyOf(ignored);
  }

  /** A leading dash and an editor's backup are meant to be skipped; other names may be slips. */
  List<String> guesses() {
    List<String> names =
        ignored.stream()
            .map(entry -> entry.getFileName().toString())
            .filter(name -> !name.startsWith("-") && !name.endsWith("~"))
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(
            "skipped '"
                + names.get(0)
                + (names.size() > 1 ? "' and " + (names.size() - 1) + " more" : "'")
                + ", as names may hold only A-Z, a-z, 0-9, '_', '.' and '-'");
  }
}
