package campjudge.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The attributes of some files, which any way of saving one changes. Missing files are left out. We
 * poll these, since inotify is silent on WSL's Windows drives and on network shares.
 */
public record FileStamps(Map<Path, Stamp> files) {
  record Stamp(long size, String timesAndInode) {}

  public static FileStamps ofFile(Path file) {
    Map<Path, Stamp> files = new HashMap<>();
    add(file, files);
    return new FileStamps(files);
  }

  /** Of a file, or of everything in a folder. Links to other folders are not entered. */
  public static FileStamps ofTree(Path root) {
    try (Stream<Path> paths = Files.walk(root.toRealPath())) {
      Map<Path, Stamp> files = new HashMap<>();
      paths.forEach(path -> add(path, files));
      return new FileStamps(files);
    } catch (IOException | UncheckedIOException beingChanged) {
      return new FileStamps(Map.of());
    }
  }

  /** Of programs, each a file or else a folder whose visible sources count. */
  public static FileStamps ofSources(List<Path> programs, Predicate<Path> isSource)
      throws IOException {
    Map<Path, Stamp> files = new HashMap<>();
    for (Path program : programs) {
      for (Path file :
          FileWalk.readable(program, path -> path.getFileName().toString().startsWith("."))) {
        if (file.equals(program) || isSource.test(file)) {
          add(file, files);
        }
      }
    }
    return new FileStamps(files);
  }

  private static void add(Path file, Map<Path, Stamp> files) {
    try {
      Map<String, Object> read = Files.readAttributes(file, "unix:size,lastModifiedTime,ctime,ino");
      files.put(file, new Stamp((Long) read.getOrDefault("size", 0L), read.toString()));
    } catch (IOException missing) {
      // Its absence is its stamp.
    }
  }

  /** Whether a file has gone or been emptied since, as happens in the middle of a save. */
  public boolean lostSince(FileStamps earlier) {
    return earlier.files.entrySet().stream()
        .anyMatch(
            old -> {
              Stamp now = files.get(old.getKey());
              return now == null || (now.size() == 0 && old.getValue().size() > 0);
            });
  }
}
