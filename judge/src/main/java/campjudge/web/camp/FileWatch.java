package campjudge.web.camp;

import campjudge.store.Hash;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Notices when the files in some folders change. */
final class FileWatch {
  private final Map<Path, Hash> seen = new HashMap<>();

  /** From now on these folders, or files. Those that were watched before are not read again. */
  void watch(Set<Path> roots) {
    seen.keySet().retainAll(roots);
    roots.forEach(root -> seen.computeIfAbsent(root, FileWatch::stamp));
  }

  /** Since the last time that this was asked. */
  boolean changed() {
    Map<Path, Hash> before = Map.copyOf(seen);
    seen.replaceAll((root, unused) -> stamp(root));
    return !seen.equals(before);
  }

  private static Hash stamp(Path root) {
    var text = new StringBuilder();
    try (Stream<Path> files = Files.walk(root.toRealPath())) {
      for (Path file : files.sorted().toList()) {
        text.append(file)
            .append(
                Files.readAttributes(
                    file, "unix:size,lastModifiedTime,ctime", LinkOption.NOFOLLOW_LINKS));
      }
    } catch (IOException | UncheckedIOException beingChanged) {
      text.append(beingChanged);
    }
    return Hash.ofParts(text.toString());
  }
}
