package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Blobs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** Test results whose messages, which quote programs and checkers, are in a mapped file. */
final class CompactTests extends AbstractList<TestResult> implements RandomAccess {
  /** Less text than this is not worth a file. */
  private static final int MAX_CHARS_IN_HEAP = 8192;

  private final List<TestResult> withoutMessages;
  private final int[] offsets;
  private final ByteBuffer messages;

  private CompactTests(List<TestResult> tests, Blobs blobs) throws IOException {
    withoutMessages = tests.stream().map(test -> test.with("", test.evidence())).toList();
    offsets = new int[tests.size() + 1];
    var text = new ByteArrayOutputStream();
    for (int i = 0; i < tests.size(); i++) {
      text.writeBytes(tests.get(i).message().getBytes(UTF_8));
      offsets[i + 1] = text.size();
    }
    // The mapping outlasts both the channel and the file's name.
    try (var file = FileChannel.open(blobs.path(blobs.add(text.toByteArray())))) {
      messages = file.map(FileChannel.MapMode.READ_ONLY, 0, text.size());
    }
  }

  static List<TestResult> of(List<TestResult> tests, Blobs blobs) throws IOException {
    return tests.stream().mapToLong(test -> test.message().length()).sum() <= MAX_CHARS_IN_HEAP
        ? tests
        : new CompactTests(tests, blobs);
  }

  @Override
  public TestResult get(int index) {
    TestResult test = withoutMessages.get(index);
    byte[] message = new byte[offsets[index + 1] - offsets[index]];
    messages.get(offsets[index], message);
    return test.with(new String(message, UTF_8), test.evidence());
  }

  @Override
  public int size() {
    return withoutMessages.size();
  }
}
