package campjudge.sandbox;

import campjudge.sandbox.kernel.Libc;
import campjudge.sandbox.kernel.Proc;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A child's standard input, output and error, and our ends of them. */
final class Streams implements AutoCloseable {
  private final List<Runnable> closers = new ArrayList<>();
  private final List<PipeReader> readers = new ArrayList<>();
  private final HeadAndTail errors = new HeadAndTail();
  private final int[] childEnds = new int[3];
  private @Nullable PipeReader output;
  private @Nullable Descriptor outputPipe;
  private OptionalLong outputClosedAt = OptionalLong.empty();

  void connect(Endpoint input, Endpoint output) throws IOException {
    for (Endpoint endpoint : List.of(input, output)) {
      if (endpoint instanceof Endpoint.PipeEnd end) {
        closers.add(end.descriptor()::close);
      }
    }
    childEnds[2] = readInto(this::takeErrors).childEnd();
    childEnds[0] = connectInput(input);
    childEnds[1] = connectOutput(output);
  }

  private int connectInput(Endpoint endpoint) throws IOException {
    if (endpoint instanceof Endpoint.PipeEnd end) {
      return end.descriptor().number();
    }
    Descriptor file = Descriptor.open(((Endpoint.File) endpoint).path(), Libc.O_RDONLY);
    closers.add(file::close);
    return file.number();
  }

  private int connectOutput(Endpoint endpoint) throws IOException {
    if (endpoint instanceof Endpoint.PipeEnd end) {
      outputPipe = end.descriptor();
      return end.descriptor().number();
    }
    if (endpoint instanceof Endpoint.File file) {
      var stored = new OutputFile(file.path());
      closers.add(stored::close);
      output = readInto(stored::take);
      return output.childEnd();
    }
    return childEnds[2];
  }

  private void takeErrors(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    errors.write(bytes, 0, bytes.length);
  }

  private PipeReader readInto(PipeReader.Sink sink) throws IOException {
    var reader = new PipeReader(sink);
    readers.add(reader);
    closers.add(reader::close);
    return reader;
  }

  /**
   * We hold the child's output pipe until we have noted its end, so that whoever reads it is known
   * to end later. But if a living child closes it, the reader must see that.
   */
  void passOnClosedOutput(int pid) {
    if (outputPipe != null
        && outputPipe.number() >= 0
        && !Proc.isSame(pid, "fd/1", Path.of(outputPipe.reopenName()))
        && Proc.statusField(pid, "VmHWM:") > 0) {
      outputClosedAt = OptionalLong.of(System.nanoTime());
      outputPipe.close();
    }
  }

  /** When a living child was seen to have closed its output pipe. */
  OptionalLong outputClosedAt() {
    return outputClosedAt;
  }

  int[] childEnds() {
    return childEnds;
  }

  List<PipeReader> readers() {
    return readers;
  }

  long outputBytes() {
    return output == null ? 0 : output.total();
  }

  long errorBytes() {
    return readers.get(0).total();
  }

  String errors() {
    return errors.text();
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
  }
}
