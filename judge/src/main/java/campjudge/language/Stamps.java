package campjudge.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Notices when files that were read are edited, made or removed. */
public final class Stamps {
  private final Map<Path, String> seen = new HashMap<>();
  private long edits;

  /** Differs after any way of saving the file. */
  public static String of(Path file) {
    try {
      return Files.readAttributes(file, "unix:size,lastModifiedTime,ctime,ino").toString();
    } catch (IOException missing) {
      return "";
    }
  }

  /** Call before reading the file. */
  synchronized void watch(Path file) {
    String now = of(file);
    String before = seen.put(file, now);
    if (before != null && !before.equals(now)) {
      edits++;
    }
  }

  /** Grows whenever a watched file has changed. */
  synchronized long edits() {
    Map.copyOf(seen).keySet().forEach(this::watch);
    return edits;
  }
}
