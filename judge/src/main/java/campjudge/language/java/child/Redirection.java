package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Set;

/**
 * Points a class file's uses of the members in {@link StandIns} at that class, and of {@link
 * Thread} at {@link SmallStackThread}.
 */
public final class Redirection {
  private static final int POOL_COUNT_AT = 8;
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int FIELD = 9;
  private static final int METHOD = 10;

  /** The bytes after each tag of the constant pool (JVMS 4.4), but for the text of a UTF8 entry. */
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };

  private static final Set<String> REPLACED =
      Set.of(
          "java/lang/System.exit",
          "java/io/FileDescriptor.in",
          "java/io/FileDescriptor.out",
          "java/lang/Math.random",
          "java/util/Collections.shuffle");

  private final ByteBuffer file;

  /** Where each entry's content starts. */
  private final int[] starts;

  private Redirection(byte[] classFile) {
    file = ByteBuffer.wrap(classFile);
    starts = new int[file.getChar(POOL_COUNT_AT)];
  }

  static byte[] apply(byte[] classFile) throws IOException {
    return new Redirection(classFile).rewrite();
  }

  private byte[] rewrite() throws IOException {
    int poolEnd = POOL_COUNT_AT + 2;
    for (int index = 1; index < starts.length; ) {
      int tag = file.get(poolEnd);
      starts[index] = poolEnd + 1;
      poolEnd += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(poolEnd + 1) : 0);
      index += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    for (int start : starts) {
      boolean member = start > 0 && (file.get(start - 1) == FIELD || file.get(start - 1) == METHOD);
      if (member && REPLACED.contains(nameOf(start).concat(".").concat(nameOf(start + 2)))) {
        file.putChar(start, (char) (starts.length + 1));
      }
    }
    for (int start : starts) {
      if (start > 0 && file.get(start - 1) == CLASS && textAt(start).equals("java/lang/Thread")) {
        file.putChar(start, (char) (starts.length + 2));
      }
    }
    file.putChar(POOL_COUNT_AT, (char) (starts.length + 3));
    var bytes = new ByteArrayOutputStream();
    var out = new DataOutputStream(bytes);
    out.write(file.array(), 0, poolEnd);
    out.write(UTF8);
    out.writeUTF(StandIns.class.getName().replace('.', '/'));
    out.write(CLASS);
    out.writeChar(starts.length);
    out.write(UTF8);
    out.writeUTF(SmallStackThread.class.getName().replace('.', '/'));
    out.write(file.array(), poolEnd, file.capacity() - poolEnd);
    return bytes.toByteArray();
  }

  /**
   * Follows an index to a Class or NameAndType entry, both of which start with their name's index.
   */
  private String nameOf(int indexAt) {
    return textAt(starts[file.getChar(indexAt)]);
  }

  private String textAt(int indexAt) {
    int text = starts[file.getChar(indexAt)];
    return new String(file.array(), text + 2, file.getChar(text), UTF_8);
  }
}
