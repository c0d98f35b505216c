package campjudge.author.generate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The data folder as it is going to be, made of links in the workspace. It lets the problem be
 * read, with its rules and validators, before anything is written.
 */
final class DataPreview {
  private final Map<String, Path> added;
  private final Set<String> replaced;
  private final Set<String> folders = new HashSet<>();

  /**
   * @param added for each name, a file of the workspace with its content
   * @param removed names to leave out
   */
  DataPreview(Map<String, Path> added, Set<String> removed) {
    this.added = added;
    replaced = new HashSet<>(removed);
    replaced.addAll(added.keySet());
    for (String name : replaced) {
      for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
        folders.add(name.substring(0, slash));
      }
    }
  }

  void build(Path data, Path preview) throws IOException {
    mirror(data.toAbsolutePath(), preview, "");
    for (Map.Entry<String, Path> file : added.entrySet()) {
      Path link = preview.resolve(file.getKey());
      Files.createDirectories(link.resolveSibling(""));
      Files.createLink(link, file.getValue());
    }
  }

  private void mirror(Path from, Path to, String prefix) throws IOException {
    Files.createDirectories(to);
    if (!Files.isDirectory(from)) {
      return;
    }
    try (Stream<Path> entries = Files.list(from)) {
      for (Path entry : entries.toList()) {
        String name = entry.getFileName().toString();
        if (folders.contains(prefix + name)) {
          mirror(entry, to.resolve(name), prefix + name + "/");
        } else if (!replaced.contains(prefix + name) && !name.startsWith(".")) {
          Files.createSymbolicLink(to.resolve(name), entry);
        }
      }
    }
  }
}
