package campjudge.language.declared;

import campjudge.store.FileStamps;
import campjudge.store.FileWalk;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The headers and libraries that a user's declaration names, which may be edited at any time. */
final class NamedFiles {
  private static final Pattern NAMED =
      Pattern.compile(
          "(?:^|\\n)(?:-(?:I|L|isystem|iquote|idirafter|include|imacros)\\n?)(/[^\\n]+)"
              + "|(?:^|\\n)(?:CPATH|C_INCLUDE_PATH|CPLUS_INCLUDE_PATH|PYTHONPATH)=([^\\n]+)");

  /** Larger files are parts of a compiler, and are told apart by their size and time. */
  private static final long MAX_READ_BYTES = 2 << 20;

  /** Looking takes at most this part of the time, however large the folders are. */
  private static final int REST_FACTOR = 20;

  private record Seen(FileStamps stamp, String content) {}

  private final List<String> patterns = new ArrayList<>();
  private Map<Path, Seen> files = Map.of();
  private String digest = "";
  private long nextLook = System.nanoTime();

  NamedFiles(Declaration language) {
    patterns.addAll(language.readable());
    List<String> words = new ArrayList<>(language.flags());
    Stream.of(language.compile(), language.run(), language.environment()).forEach(words::addAll);
    for (Matcher named = NAMED.matcher(String.join("\n", words)); named.find(); ) {
      Stream.of(named.group(1) != null ? new String[] {named.group(1)} : named.group(2).split(":"))
          .filter(path -> path.startsWith("/"))
          .forEach(patterns::add);
    }
  }

  /** Of their contents, so that equal copies on two machines agree. Empty if none are named. */
  synchronized String digest() throws IOException {
    long start = System.nanoTime();
    if (patterns.isEmpty() || start - nextLook < 0) {
      return digest;
    }
    Map<Path, Seen> now = new TreeMap<>();
    for (Path root : Toolchain.matching(patterns)) {
      for (Path file : FileWalk.readable(root, NamedFiles::isToolData)) {
        FileStamps stamp = FileStamps.ofFile(file);
        Seen known = files.get(file);
        now.put(
            file,
            known != null && known.stamp().equals(stamp)
                ? known
                : new Seen(stamp, contentOf(file)));
      }
    }
    // Reading changed files is slow, and says nothing about the cost of the next look.
    if (now.equals(files) && !digest.isEmpty()) {
      nextLook = start + REST_FACTOR * (System.nanoTime() - start);
      return digest;
    }
    files = now;
    digest =
        Hash.ofParts(
                now.entrySet().stream()
                    .map(file -> file.getKey() + " " + file.getValue().content())
                    .toArray(String[]::new))
            .hex();
    return digest;
  }

  private static boolean isToolData(Path path) {
    return path.endsWith(".git") || path.endsWith("__pycache__");
  }

  private static String contentOf(Path file) {
    try {
      return Files.size(file) > MAX_READ_BYTES
          ? Files.size(file) + " " + Files.getLastModifiedTime(file)
          : Hash.of(Files.readAllBytes(file)).hex();
    } catch (IOException unreadable) {
      return "";
    }
  }
}
