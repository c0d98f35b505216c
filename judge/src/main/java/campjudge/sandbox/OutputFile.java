package campjudge.sandbox;

import campjudge.message.JudgeException;
import campjudge.sandbox.kernel.Libc;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/**
 * Where a child's output is stored. A stream would copy each byte twice more, and a channel would
 * close when its thread is interrupted.
 */
final class OutputFile implements AutoCloseable {
  private static final int READ_AND_WRITE = 0666;

  private final Descriptor file;

  OutputFile(Path path) throws IOException {
    int flags = Libc.O_WRONLY | Libc.O_CREAT | Libc.O_TRUNC | Libc.O_CLOEXEC;
    file = new Descriptor((int) check(Libc.open(path.toString(), flags, READ_AND_WRITE)));
  }

  /** The buffer must be a direct one, and at its start. */
  void take(ByteBuffer bytes) throws IOException {
    for (ByteBuffer rest = bytes; rest.hasRemaining(); ) {
      int count = (int) check(Libc.write(file.number(), rest, rest.remaining()));
      rest = rest.slice(count, rest.remaining() - count);
    }
  }

  private static long check(long result) throws IOException {
    if (result < 0) {
      throw new JudgeException(SandboxMessage.OUTPUT_NOT_STORED.with(Libc.strerror(Libc.errno())));
    }
    return result;
  }

  @Override
  public void close() {
    file.close();
  }
}
