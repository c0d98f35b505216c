package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.file.Path;

/** The two ends of a pipe. */
public record Pipe(Descriptor readEnd, Descriptor writeEnd) implements AutoCloseable {
  /** A named pipe. Opening one end waits until someone has the other. */
  public record Named(Path path) {
    private static final int OWNER_ONLY = 0600;

    public static Named create(Path path) throws IOException {
      Libc.check(Libc.mkfifo(path.toString(), OWNER_ONLY), "mkfifo " + path);
      return new Named(path);
    }

    public Descriptor openToRead() throws IOException {
      return Descriptor.open(path, Libc.O_RDONLY);
    }

    public Descriptor openToWrite() throws IOException {
      return Descriptor.open(path, Libc.O_WRONLY);
    }

    /** Never waits. While it is open, no reader sees the end of the data. */
    public Descriptor openBothEnds() throws IOException {
      return Descriptor.open(path, Libc.O_RDWR);
    }

    /** Lets whoever is waiting to open it go on, as if the other side had come and gone. */
    public void release() throws IOException {
      openBothEnds().close();
    }
  }

  public static Pipe open() throws IOException {
    int[] ends = new int[2];
    Libc.check(Libc.pipe2(ends, Libc.O_CLOEXEC), "pipe2");
    return new Pipe(new Descriptor(ends[0]), new Descriptor(ends[1]));
  }

  @Override
  public void close() {
    readEnd.close();
    writeEnd.close();
  }
}
