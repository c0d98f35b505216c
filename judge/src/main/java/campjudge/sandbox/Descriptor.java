package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;

/** An open file descriptor, which any thread may close any number of times. */
public final class Descriptor implements AutoCloseable {
  private final AtomicInteger number;

  public Descriptor(int number) {
    this.number = new AtomicInteger(number);
  }

  static Descriptor open(Path file, int flags) throws IOException {
    return new Descriptor(
        Libc.check(Libc.open(file.toString(), flags | Libc.O_CLOEXEC), "open " + file));
  }

  /** An eventfd, through which one thread wakes another's {@code poll}. */
  static Descriptor event() throws IOException {
    return new Descriptor(Libc.check(Libc.eventfd(0, Libc.O_CLOEXEC | Libc.O_NONBLOCK), "eventfd"));
  }

  /** -1 once closed, which {@code poll} ignores. */
  public int number() {
    return number.get();
  }

  /** Java cannot adopt a descriptor, but it can open the same pipe again by this name. */
  String reopenName() {
    return "/proc/self/fd/" + number();
  }

  /** A second reader of this pipe. */
  public InputStream newReader() throws IOException {
    return new FileInputStream(reopenName());
  }

  @Override
  public void close() {
    int open = number.getAndSet(-1);
    if (open >= 0) {
      Libc.close(open);
    }
  }
}
