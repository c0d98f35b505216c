package campjudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Reads the memory of a child that waits in a system call. */
final class ChildMemory {
  private static final int PATH_MAX = 4096;
  private static final int SMALLEST_PAGE = 4096;
  private static final ThreadLocal<ChildMemory> OWN = ThreadLocal.withInitial(ChildMemory::new);

  private final ByteBuffer buffer = ByteBuffer.allocateDirect(PATH_MAX);
  private final long bufferAddress = Pointer.nativeValue(Native.getDirectBufferPointer(buffer));

  private ChildMemory() {}

  /** The calling thread's own. */
  static ChildMemory get() {
    return OWN.get();
  }

  /** The path at an address, or null if there is none. The child may change it afterwards. */
  @Nullable String path(int thread, long address) {
    // The next page may be unmapped, so it is asked for separately.
    long inPage = SMALLEST_PAGE - Long.remainderUnsigned(address, SMALLEST_PAGE);
    long[] pages = {address, inPage, address + inPage, PATH_MAX - inPage};
    long count =
        Libc.process_vm_readv(thread, new long[] {bufferAddress, PATH_MAX}, 1, pages, 2, 0);
    for (int length = 0; length < count; length++) {
      if (buffer.get(length) == 0) {
        byte[] bytes = new byte[length];
        buffer.get(0, bytes);
        return new String(bytes, UTF_8);
      }
    }
    return null;
  }
}
