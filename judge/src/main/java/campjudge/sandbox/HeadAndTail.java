package campjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Arrays;

/** Keeps the start and the end of a stream of any length. */
final class HeadAndTail extends OutputStream {
  private static final int KEPT = 8192;

  private final ByteArrayOutputStream head = new ByteArrayOutputStream();
  private byte[] tail = new byte[0];
  private boolean cut;

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    int forHead = Math.min(length, KEPT - head.size());
    head.write(bytes, offset, forHead);
    int fresh = Math.min(length - forHead, KEPT);
    int old = Math.min(tail.length, KEPT - fresh);
    cut |= old + fresh < tail.length + length - forHead;
    byte[] next = Arrays.copyOfRange(tail, tail.length - old, tail.length + fresh);
    System.arraycopy(bytes, offset + length - fresh, next, old, fresh);
    tail = next;
  }

  String text() {
    var all = new ByteArrayOutputStream();
    all.writeBytes(head.toByteArray());
    all.writeBytes((cut ? "\n[...]\n" : "").getBytes(UTF_8));
    all.writeBytes(tail);
    return all.toString(UTF_8);
  }
}
