package campjudge.sandbox.kernel;

import campjudge.sandbox.Descriptor;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An input as a read-only file in memory. Landlock lets a child open such a file again, as
 * /dev/stdin, without a rule, so that the same rules can serve all of a program's tests.
 */
public final class InputCopy {
  /** Beyond this, new rules cost less than the copy. */
  public static final long MAX_BYTES = 1 << 18;

  private static final int CHUNK_BYTES = 1 << 30;
  private static final int MFD_CLOEXEC = 1;
  private static final int OWNER_READS = 0400;

  private InputCopy() {}

  /** Null if the file is large, not a regular one, or cannot be copied. */
  public static @Nullable Descriptor ifSmall(Path input) {
    File file = input.toFile();
    try {
      return file.length() <= MAX_BYTES && file.isFile() ? of(input) : null;
    } catch (IOException e) {
      return null;
    }
  }

  public static Descriptor of(Path input) throws IOException {
    int flags = Libc.O_RDONLY | Libc.O_CLOEXEC;
    try (var original =
            new Descriptor(Libc.check(Libc.open(input.toString(), flags), "open " + input));
        Descriptor copy = emptyFile()) {
      while (Libc.check(Libc.sendfile(copy.number(), original.number(), 0, CHUNK_BYTES), "sendfile")
          > 0) {
        Thread.onSpinWait();
      }
      Libc.check(Libc.fchmod(copy.number(), OWNER_READS), "fchmod");
      return new Descriptor(Libc.check(Libc.open("/proc/self/fd/" + copy.number(), flags), "open"));
    }
  }

  static Descriptor emptyFile() throws IOException {
    return new Descriptor(Libc.check(Libc.memfd_create("input", MFD_CLOEXEC), "memfd_create"));
  }
}
