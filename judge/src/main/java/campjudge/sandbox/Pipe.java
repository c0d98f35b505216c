package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.IOException;

/** The two ends of a pipe. */
public record Pipe(Descriptor readEnd, Descriptor writeEnd) implements AutoCloseable {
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
