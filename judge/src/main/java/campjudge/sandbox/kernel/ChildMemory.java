package campjudge.sandbox.kernel;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.JudgeException;
import campjudge.sandbox.Descriptor;
import campjudge.sandbox.SandboxMessage;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The memory of a child that waits in a system call. */
public final class ChildMemory implements AutoCloseable {
  private static final int USUAL_PATH = 256;
  static final int PATH_MAX = 4096;

  private Descriptor file = new Descriptor(-1);

  /** The path at an address, or null if there is none. The child may change it afterwards. */
  public @Nullable String path(int thread, long address) throws IOException {
    String path = read(thread, address, USUAL_PATH);
    return path != null ? path : read(thread, address, PATH_MAX);
  }

  private @Nullable String read(int thread, long address, int most) throws IOException {
    byte[] bytes = new byte[most];
    long count = Libc.pread(file.number(), bytes, most, address);
    // An execve leaves the descriptor with the old memory, which reads as empty.
    if ((count == 0 || file.number() < 0) && reopen(thread)) {
      count = Libc.pread(file.number(), bytes, most, address);
    }
    for (int length = 0; length < count; length++) {
      if (bytes[length] == 0) {
        return new String(bytes, 0, length, UTF_8);
      }
    }
    return null;
  }

  private boolean reopen(int thread) throws IOException {
    file.close();
    int number = Libc.open("/proc/" + thread + "/mem", Libc.O_RDWR | Libc.O_CLOEXEC);
    int errno = Libc.errno();
    file = new Descriptor(number);
    // A child that has just been killed has no memory.
    if (number < 0 && Proc.statusField(thread, "VmHWM:") > 0) {
      throw new JudgeException(SandboxMessage.MEMORY_HIDDEN.with(Libc.strerror(errno)));
    }
    return number >= 0;
  }

  /** Call after {@link #path}. Returns whether all was written. */
  boolean write(long address, byte[] bytes, int length) {
    return Libc.pwrite(file.number(), bytes, length, address) == length;
  }

  @Override
  public void close() {
    file.close();
  }
}
