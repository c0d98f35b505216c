package campjudge.sandbox.kernel;

import campjudge.sandbox.Descriptor;
import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A small input as a read-only file in memory. Landlock lets a child open such a file again, as
 * /dev/stdin, without a rule, so that the same rules can serve all of a program's tests.
 */
public final class InputCopy {
  /** Beyond this, new rules cost less than the copy. */
  public static final long MAX_BYTES = 1 << 18;

  private static final int MFD_CLOEXEC = 1;
  private static final int OWNER_READS = 0400;

  private InputCopy() {}

  /** Null if the file is large, not a regular one, or cannot be copied. */
  public static @Nullable Descriptor of(Path input) {
    File file = input.toFile();
    long bytes = file.length();
    if (bytes > MAX_BYTES || !file.isFile()) {
      return null;
    }
    int flags = Libc.O_RDONLY | Libc.O_CLOEXEC;
    try (var original = new Descriptor(Libc.open(input.toString(), flags));
        var copy = new Descriptor(Libc.memfd_create("input", MFD_CLOEXEC))) {
      if (Libc.sendfile(copy.number(), original.number(), 0, MAX_BYTES + 1) != bytes
          || Libc.fchmod(copy.number(), OWNER_READS) != 0) {
        return null;
      }
      int reader = Libc.open("/proc/self/fd/" + copy.number(), flags);
      return reader < 0 ? null : new Descriptor(reader);
    }
  }
}
