package campjudge.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A child's file system, as options of bubblewrap. Each granted file is mounted at its real path,
 * and the links on the way to it are made again, so that it has the same names as outside.
 */
final class Mounts {
  private enum Mode {
    READ("--ro-bind"),
    WRITE("--bind"),
    DEVICE("--dev-bind");

    final String option;

    Mode(String option) {
      this.option = option;
    }
  }

  private static final String DEVICE = "unix:dev";

  /** A folder sorts before what it holds. */
  private final SortedMap<Path, Mode> mounted = new TreeMap<>();

  private final SortedMap<Path, Path> links = new TreeMap<>();

  /** Missing files are passed over. */
  Mounts(List<Path> readable, List<Path> writable) throws IOException {
    for (Path path : readable) {
      add(path, Mode.READ);
    }
    for (Path path : writable) {
      add(path, Mode.WRITE);
    }
  }

  private void add(Path path, Mode mode) throws IOException {
    if (Files.exists(path)) {
      Path real = follow(path.toAbsolutePath());
      mounted.put(real, isDevice(real) ? Mode.DEVICE : mode);
    }
  }

  private static boolean isDevice(Path real) {
    return Path.of("/dev").equals(real.getParent()) && !Files.isDirectory(real);
  }

  /** The real path of an existing file. Notes the links that lead to it. */
  private Path follow(Path path) throws IOException {
    Path real = Path.of("/");
    for (Path name : path) {
      Path next = real.resolve(name).normalize();
      if (Files.isSymbolicLink(next)) {
        Path target = follow(real.resolve(Files.readSymbolicLink(next)));
        links.put(next, target);
        next = target;
      }
      real = next;
    }
    return real;
  }

  /** The child starts in the folder, which is empty unless it is granted. */
  List<String> options(Path folder) throws IOException {
    Path start = follow(folder.toAbsolutePath());
    List<String> options = new ArrayList<>();
    for (Map.Entry<Path, Mode> mount : mounted.entrySet()) {
      Path path = mount.getKey();
      Mode mode = mount.getValue();
      if (!isInside(path, Mode.WRITE) && (mode != Mode.READ || !isInside(path, Mode.READ))) {
        options.addAll(List.of(mode.option, path.toString(), path.toString()));
      }
    }
    links.forEach(
        (link, target) -> {
          if (!isInside(link, Mode.READ) && !isInside(link, Mode.WRITE)) {
            options.addAll(List.of("--symlink", target.toString(), link.toString()));
          }
        });
    options.addAll(List.of("--dir", start.toString(), "--chdir", start.toString()));
    return options;
  }

  /**
   * The folders that bubblewrap made on the way to the mounts are in memory, and the child owns
   * them. This leaves it only the right to pass through them, and its filter has no chmod.
   */
  static void lockFolders(int child) throws IOException {
    Path root = Path.of("/proc/" + child + "/root/.");
    lock(root, Files.getAttribute(root, DEVICE));
  }

  private static void lock(Path path, Object device) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)
        && device.equals(Files.getAttribute(path, DEVICE))) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(path)) {
        for (Path entry : entries) {
          lock(entry, device);
        }
      }
      Files.setPosixFilePermissions(path, Set.of(PosixFilePermission.OWNER_EXECUTE));
    }
  }

  private boolean isInside(Path path, Mode mode) {
    for (Path folder = path.getParent(); folder != null; folder = folder.getParent()) {
      if (mounted.get(folder) == mode) {
        return true;
      }
    }
    return false;
  }
}
