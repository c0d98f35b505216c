package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Empties a pipe that a child writes to, without ever blocking. */
final class PipeReader implements AutoCloseable {
  /** Takes all of a buffer, whose bytes are outside the heap. */
  interface Sink {
    void take(ByteBuffer bytes) throws IOException;
  }

  private static final int F_SETPIPE_SZ = 1031;
  private static final int CHUNK = 1 << 16;
  private static final int LARGE_PIPE = 1 << 20;
  private static final ThreadLocal<ByteBuffer> BUFFER =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(CHUNK));

  private final Pipe pipe;
  private final Sink sink;
  private long total;
  private boolean enlarged;
  private boolean resting;

  PipeReader(Sink sink) throws IOException {
    this.sink = sink;
    pipe = Pipe.open();
    Libc.fcntl(pipe.readEnd().number(), Libc.F_SETFL, Libc.O_NONBLOCK);
  }

  int childEnd() {
    return pipe.writeEnd().number();
  }

  /**
   * Whether the last read found only a little. The supervisor then leaves the pipe alone for a
   * moment, because waking it for every line would be charged to the child.
   */
  boolean resting() {
    return resting;
  }

  int descriptorToPoll() {
    return resting ? -1 : pipe.readEnd().number();
  }

  /** Takes what is there, but no more than a pipe holds, so that a flood cannot hold the caller. */
  void pump() throws IOException {
    ByteBuffer buffer = BUFFER.get();
    long before = total;
    int count;
    do {
      count = (int) Libc.read(pipe.readEnd().number(), buffer, CHUNK);
      if (count > 0) {
        sink.take(buffer.slice(0, count));
        total += count;
      }
    } while (count == CHUNK && total - before <= LARGE_PIPE);
    resting = total > before && total - before < CHUNK / 2;
    if (total >= CHUNK && !enlarged) {
      enlarged = true;
      // If the user's quota of pipe buffers refuses this, we are only slower.
      Libc.fcntl(pipe.readEnd().number(), F_SETPIPE_SZ, LARGE_PIPE);
    }
  }

  long total() {
    return total;
  }

  @Override
  public void close() {
    pipe.close();
  }
}
