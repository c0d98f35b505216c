package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.files.ProblemFolder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The files that an ICPC package's format treats as absent because of their names. */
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

  /** Records an ignored entry. In legacy packages, only a leading dash hides a file. */
  boolean ignores(Path entry) {
    String name = entry.getFileName().toString();
    boolean ignores = legacy ? name.startsWith("-") : !LEGAL.matcher(name).matches();
    if (ignores) {
      ignored.add(entry);
    }
    return ignores;
  }

  /** Records the ignored names in a folder that is read whole, such as a program's. */
  void scan(Path directory) {
    for (Path entry : folder.list(directory)) {
      if (!ignores(entry) && !folder.tree().isLink(entry) && folder.tree().isFolder(entry)) {
        scan(entry);
      }
    }
  }

  /** Whether the file is, or lies in, one that was recorded as ignored. */
  boolean hides(Path file) {
    return ignored.stream().anyMatch(file::startsWith);
  }

  Set<Path> ignored() {
    return Set.copyOf(ignored);
  }

  /** A leading dash and an editor's backup are meant to be skipped; other names may be mistakes. */
  List<Message> guesses() {
    List<String> names =
        ignored.stream()
            .map(entry -> entry.getFileName().toString())
            .filter(name -> !name.startsWith("-") && !name.endsWith("~"))
            .map(name -> "'" + name + "'")
            .toList();
    return names.isEmpty()
        ? List.of()
        : List.of(IcpcMessage.NAMES_SKIPPED.with(Message.firstOf(names, 1)));
  }
}
