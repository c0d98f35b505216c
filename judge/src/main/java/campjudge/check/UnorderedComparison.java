package campjudge.check;

import campjudge.message.Message;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** testlib's uncmp. It has to sort, so it keeps as many integers as the answer has. */
final class UnorderedComparison {
  private UnorderedComparison() {}

  /** What is wrong with the output, if anything. */
  static @Nullable Message complaint(Cursor output, Cursor answer)
      throws IOException, UnfitAnswerException {
    Token word = new Token();
    LongStream.Builder numbers = LongStream.builder();
    for (answer.skipSpaces(); answer.peek() != Cursor.END; answer.skipSpaces()) {
      long offset = answer.offset();
      word.read(answer);
      if (!word.is(Token.Kind.INT64)) {
        throw new UnfitAnswerException(offset, Token.Kind.INT64.description);
      }
      numbers.add(word.integer());
    }
    long[] expected = numbers.build().toArray();
    long[] actual = new long[expected.length];
    int count = 0;
    for (output.skipSpaces(); output.peek() != Cursor.END; output.skipSpaces()) {
      word.read(output);
      if (!word.is(Token.Kind.INT64)) {
        return CheckMessage.NOT_INT64.with(count + 1);
      }
      if (count == expected.length) {
        return CheckMessage.TOO_MANY_INTEGERS.with(expected.length);
      }
      actual[count++] = word.integer();
    }
    if (count < expected.length) {
      return CheckMessage.TOO_FEW_INTEGERS.with(expected.length, count);
    }
    Arrays.sort(expected);
    Arrays.sort(actual);
    int at = Arrays.mismatch(expected, actual);
    return at < 0 ? null : CheckMessage.SORTED_DIFFERS.with(expected[at], actual[at]);
  }
}
