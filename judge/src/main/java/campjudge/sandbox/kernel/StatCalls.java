package campjudge.sandbox.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.sandbox.Descriptor;
import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@code stat} and {@code readlink} calls for a child. Landlock lets them through, and an
 * answer's size gives the answer away. The child's own call never goes on, since it could change
 * the path after we look.
 */
public final class StatCalls {
  public static final int AT_FDCWD = -100;
  public static final int AT_SYMLINK_NOFOLLOW = 0x100;
  private static final int AT_EMPTY_PATH = 0x1000;
  private static final int S_IFMT = 0xf000;
  private static final int S_IFREG = 0x8000;
  private static final int S_IFLNK = 0xa000;
  private static final int STAT_BYTES = Platform.isIntel() ? 144 : 128;
  private static final int MODE_OFFSET = Platform.isIntel() ? 24 : 16;
  private static final List<String> STREAMS = List.of("/dev/stdin", "/dev/stdout", "/dev/stderr");
  private static final String OWN_PROCESS = "/proc/self";

  private final ChildMemory memory;
  private final List<Path> granted;
  private final byte[] status = new byte[STAT_BYTES];
  private final byte[] target = new byte[ChildMemory.PATH_MAX];
  private @Nullable List<Path> reallyGranted;

  /**
   * @param granted the files and folders that the child may read
   */
  public StatCalls(ChildMemory memory, List<Path> granted) {
    this.memory = memory;
    this.granted = granted;
  }

  /** Takes the arguments of {@code fstatat}, and returns 0 or minus its error. */
  public int stat(int thread, int folder, long pathAddress, long result, int flags)
      throws IOException {
    String path = memory.path(thread, pathAddress);
    if (path == null) {
      return -Libc.EFAULT;
    }
    int error;
    if (path.isEmpty()) {
      error =
          (flags & AT_EMPTY_PATH) == 0
              ? Libc.ENOENT
              : stat(baseOf(thread, folder), 0) == 0 ? 0 : Libc.EBADF;
    } else {
      String seen = asWeSeeIt(thread, folder, path);
      int noFollow = flags & AT_SYMLINK_NOFOLLOW;
      // What it has open it could fstat, and a copy of its input has no path to look up.
      error =
          noFollow == 0 && seen.equals(baseOf(thread, 0))
              ? stat(seen, 0)
              : lookUp(inRealFolder(seen), noFollow);
    }
    return error != 0 || memory.write(result, status, STAT_BYTES) ? -error : -Libc.EFAULT;
  }

  /** Takes the arguments of {@code readlinkat}, and returns the length or minus the error. */
  public int readLink(int thread, int folder, long pathAddress, long result, int room)
      throws IOException {
    String path = memory.path(thread, pathAddress);
    if (path == null) {
      return -Libc.EFAULT;
    }
    String link = inRealFolder(asWeSeeIt(thread, folder, path));
    int length = (int) Libc.readlink(link, target, Math.max(0, Math.min(room, target.length)));
    if (length < 0) {
      return -Libc.errno();
    }
    if (leadsToSecret(link)) {
      return -Libc.EACCES;
    }
    return memory.write(result, target, length) ? length : -Libc.EFAULT;
  }

  private static String baseOf(int thread, int folder) {
    return "/proc/" + thread + (folder == AT_FDCWD ? "/cwd" : "/fd/" + folder);
  }

  /** Relative paths and /proc/self would lead elsewhere in the judge's own process. */
  private static String asWeSeeIt(int thread, int folder, String path) {
    if (!path.startsWith("/")) {
      return baseOf(thread, folder) + "/" + path;
    }
    if (STREAMS.contains(path)) {
      return baseOf(thread, STREAMS.indexOf(path));
    }
    if (path.startsWith(OWN_PROCESS + "/") || path.equals(OWN_PROCESS)) {
      return "/proc/" + thread + path.substring(OWN_PROCESS.length());
    }
    return path.startsWith("/dev/fd/") ? "/proc/" + thread + path.substring("/dev".length()) : path;
  }

  /** A child could change its folder, or move one, between our looks at a link. */
  private static String inRealFolder(String path) {
    int name = path.lastIndexOf('/');
    int descriptors = path.indexOf("/fd/");
    boolean belowDescriptor = descriptors >= 0 && name >= descriptors + "/fd/".length();
    return path.contains("/../") || path.contains("/cwd/") || belowDescriptor
        ? real(path.substring(0, name)).map(parent -> parent + path.substring(name)).orElse("")
        : path;
  }

  private int lookUp(String path, int flags) {
    int error = stat(path, flags);
    int type = (status[MODE_OFFSET + 1] << 8) & S_IFMT;
    if (error == 0 && type == S_IFREG) {
      return statIfGranted(path);
    }
    return error == 0 && type == S_IFLNK && leadsToSecret(path) ? Libc.EACCES : error;
  }

  /** Through a descriptor, since the child may change where the path leads between two looks. */
  private int statIfGranted(String path) {
    try (var file = new Descriptor(Libc.open(path, Libc.O_PATH | Libc.O_CLOEXEC))) {
      int length = (int) Libc.readlink("/proc/self/fd/" + file.number(), target, target.length);
      return length > 0
              && isGranted(new String(target, 0, length, UTF_8))
              && Libc.fstatat(file.number(), "", status, AT_EMPTY_PATH) == 0
          ? 0
          : Libc.EACCES;
    }
  }

  /** A test may be a link to a file called yes.ans, or named by its hash. */
  private boolean leadsToSecret(String link) {
    return real(link)
        .filter(file -> Files.isRegularFile(file) && !isGranted(file.toString()))
        .isPresent();
  }

  private int stat(String path, int flags) {
    return Libc.fstatat(AT_FDCWD, path, status, flags) == 0 ? 0 : Libc.errno();
  }

  private boolean isGranted(String file) {
    if (isAmong(file, granted)) {
      return true;
    }
    if (reallyGranted == null) {
      reallyGranted = granted.stream().flatMap(path -> real(path.toString()).stream()).toList();
    }
    return isAmong(file, reallyGranted);
  }

  private static boolean isAmong(String file, List<Path> places) {
    for (Path place : places) {
      String name = place.toString();
      if (file.startsWith(name)
          && (file.length() == name.length()
              || name.equals("/")
              || file.charAt(name.length()) == '/')) {
        return true;
      }
    }
    return false;
  }

  private static Optional<Path> real(String path) {
    try {
      return Optional.of(Path.of(path).toRealPath());
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }
}
