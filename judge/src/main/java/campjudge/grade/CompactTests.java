package campjudge.grade;

import campjudge.message.Message;
import campjudge.store.Blobs;
import campjudge.store.Packed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** Test results whose reasons, which quote programs and checkers, are in a mapped file. */
final class CompactTests extends AbstractList<TestResult> implements RandomAccess {
  /** Less text than this is not worth a file. */
  private static final int MAX_BYTES_IN_HEAP = 8192;

  private final List<TestResult> withoutReasons;
  private final int[] offsets;
  private final ByteBuffer reasons;

  private CompactTests(List<TestResult> tests, int[] offsets, ByteBuffer reasons) {
    withoutReasons =
        tests.stream().map(test -> test.with(Message.none(), test.evidence())).toList();
    this.offsets = offsets;
    this.reasons = reasons;
  }

  static List<TestResult> of(List<TestResult> tests, Blobs blobs) throws IOException {
    int[] offsets = new int[tests.size() + 1];
    var packed = new ByteArrayOutputStream();
    for (int i = 0; i < tests.size(); i++) {
      if (!tests.get(i).reason().isEmpty()) {
        packed.writeBytes(Packed.write(tests.get(i).reason(), Message.class));
      }
      offsets[i + 1] = packed.size();
    }
    if (packed.size() <= MAX_BYTES_IN_HEAP) {
      return tests;
    }
    // The mapping outlasts both the channel and the file's name.
    try (var file = FileChannel.open(blobs.path(blobs.add(packed.toByteArray())))) {
      return new CompactTests(
          tests, offsets, file.map(FileChannel.MapMode.READ_ONLY, 0, packed.size()));
    }
  }

  @Override
  public TestResult get(int index) {
    TestResult test = withoutReasons.get(index);
    byte[] packed = new byte[offsets[index + 1] - offsets[index]];
    reasons.get(offsets[index], packed);
    try {
      return packed.length == 0
          ? test
          : test.with(Packed.read(packed, Message.class), test.evidence());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public int size() {
    return withoutReasons.size();
  }
}
