package campjudge.problem.files;

import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What one reading of a problem has seen on disk, so that nothing is looked up twice. */
public final class FileTree {
  private final Map<Path, List<Path>> listings = new HashMap<>();
  private final Map<Path, BasicFileAttributes> listed = new HashMap<>();
  private final Map<Path, Path> realFolders = new HashMap<>();
  private final Map<Path, YamlNode> documents = new HashMap<>();

  /** The folder's entries by name, without clutter. */
  List<Path> list(Path folder) {
    return listings.computeIfAbsent(folder, this::read);
  }

  private List<Path> read(Path folder) {
    List<Path> entries = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      for (Path entry : stream) {
        if (!TypedNames.isClutter(entry.getFileName().toString())) {
          attributesOf(entry)
              .ifPresent(
                  attributes -> {
                    listed.put(entry, attributes);
                    entries.add(entry);
                  });
        }
      }
    } catch (IOException e) {
      throw BadInputException.unreadable(folder, e);
    }
    Collections.sort(entries);
    return Collections.unmodifiableList(entries);
  }

  /** Empty for a file that has just gone, as an editor's temporary ones do. */
  private static Optional<BasicFileAttributes> attributesOf(Path entry) throws IOException {
    try {
      return Optional.of(
          Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  /** Whether the listing of its folder has shown this entry. */
  public boolean wasListed(Path entry) {
    return listed.containsKey(entry);
  }

  public boolean isLink(Path path) {
    BasicFileAttributes known = listed.get(path);
    return known != null ? known.isSymbolicLink() : Files.isSymbolicLink(path);
  }

  public boolean isFolder(Path path) {
    BasicFileAttributes known = listed.get(path);
    return (known == null || known.isSymbolicLink())
        ? Files.isDirectory(path)
        : known.isDirectory();
  }

  public boolean isFile(Path path) {
    BasicFileAttributes known = listed.get(path);
    return (known == null || known.isSymbolicLink())
        ? Files.isRegularFile(path)
        : known.isRegularFile();
  }

  /** As {@link Locations#real}. */
  Path real(Path path) {
    Path parent = path.getParent();
    return parent == null || isLink(path)
        ? Locations.real(path)
        : realFolders
            .computeIfAbsent(parent, Locations::real)
            .resolve(path.getFileName())
            .normalize();
  }

  YamlNode yaml(Path file) {
    return documents.computeIfAbsent(file, YamlNode::read);
  }
}
