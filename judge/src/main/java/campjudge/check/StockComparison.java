package campjudge.check;

import campjudge.problem.Checker;
import campjudge.problem.StockChecker;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The rules of testlib's stock checkers, but for the unordered one. */
final class StockComparison {
  /** testlib widens every tolerance by this much. */
  private static final double SLACK = 1e-15;

  /** To testlib, a larger number is infinite. */
  private static final double HUGE = 1e300;

  private final Cursor output;
  private final Cursor answer;
  private final @Nullable Answer large;
  private final Token actual = new Token();
  private final Token expected = new Token();
  private boolean lastWereEqual;

  /**
   * @param large the answer's file, if it is long enough to be worth checking on its own
   */
  StockComparison(Cursor output, Cursor answer, @Nullable Answer large) {
    this.large = large;
    this.output = output;
    this.answer = answer;
  }

  @Nullable Mismatch firstMismatch(StockChecker checker) throws IOException, UnfitAnswerException {
    return switch (checker) {
      case WCMP ->
          new TokenComparison(new Checker.Tokens(true, false, null), output, answer)
              .firstMismatch();
      case LCMP -> tokensByLine();
      case FCMP -> StrictComparison.firstMismatchButForTheEnd(output, answer);
      case NCMP -> all(Token.Kind.INT64, () -> false);
      case ICMP -> one(Token.Kind.INT32, () -> false);
      case HCMP -> oneInteger();
      case RCMP4 -> all(Token.Kind.NUMBER, () -> isClose(1e-4));
      case RCMP6 -> all(Token.Kind.NUMBER, () -> isClose(1e-6));
      case RCMP9 -> all(Token.Kind.NUMBER, () -> isClose(1e-9));
      case DCMP -> one(Token.Kind.NUMBER, () -> isClose(1e-6));
      case RCMP, ACMP -> one(Token.Kind.NUMBER, () -> isAbsolutelyClose(1.5e-6));
      case RNCMP -> all(Token.Kind.NUMBER, () -> isAbsolutelyClose(1.5e-5));
      case YESNO -> one(Token.Kind.YES_OR_NO, () -> actual.isYes() == expected.isYes());
      case NYESNO -> all(Token.Kind.YES_OR_NO, () -> actual.isYes() == expected.isYes());
      case UNCMP -> throw new IllegalArgumentException("an unordered output has no first mismatch");
    };
  }

  private @Nullable Mismatch all(Token.Kind kind, BooleanSupplier alike)
      throws IOException, UnfitAnswerException {
    boolean wellFormed = large != null && large.holdsOnly(kind);
    for (answer.skipSpaces(); answer.peek() != Cursor.END; answer.skipSpaces()) {
      Mismatch mismatch = next(kind, alike);
      if (mismatch != null) {
        return mismatch;
      }
      if (wellFormed && lastWereEqual) {
        output.skipEqualWords(answer);
        output.skipSpaces();
        answer.skipSpaces();
        output.skipEqualWordsAndAnySpaces(answer);
      }
    }
    return leftover();
  }

  /** As in testlib, the rest of the answer is not read. */
  private @Nullable Mismatch one(Token.Kind kind, BooleanSupplier alike)
      throws IOException, UnfitAnswerException {
    Mismatch mismatch = next(kind, alike);
    if (mismatch != null) {
      return mismatch;
    }
    answer.skipToEnd();
    return leftover();
  }

  private @Nullable Mismatch oneInteger() throws IOException, UnfitAnswerException {
    Mismatch mismatch = next(Token.Kind.INTEGER, () -> false);
    answer.skipSpaces();
    if (answer.peek() != Cursor.END) {
      throw new UnfitAnswerException(answer.offset(), CheckMessage.NOTHING_MORE);
    }
    return mismatch != null ? mismatch : leftover();
  }

  /**
   * @param alike whether two tokens of that kind, spelt differently, still agree
   */
  private @Nullable Mismatch next(Token.Kind kind, BooleanSupplier alike)
      throws IOException, UnfitAnswerException {
    output.skipSpaces();
    answer.skipSpaces();
    Mismatch here = Mismatch.at(output, answer);
    lastWereEqual = Token.readBoth(output, actual, answer, expected);
    if (!expected.is(kind)) {
      throw new UnfitAnswerException(here.answer(), kind.description);
    }
    return lastWereEqual || (actual.is(kind) && alike.getAsBoolean()) ? null : here;
  }

  private @Nullable Mismatch leftover() throws IOException {
    output.skipSpaces();
    answer.skipSpaces();
    return output.peek() == Cursor.END && answer.peek() == Cursor.END
        ? null
        : Mismatch.at(output, answer);
  }

  private @Nullable Mismatch tokensByLine() throws IOException, UnfitAnswerException {
    while (true) {
      output.skipEqualWords(answer);
      int got = skipSpacesInLine(output);
      int wanted = skipSpacesInLine(answer);
      if (got == Cursor.END || wanted == Cursor.END) {
        return leftover();
      }
      if (got == '\n' && wanted == '\n') {
        output.next();
        answer.next();
        continue;
      }
      Mismatch mismatch =
          got == '\n' || wanted == '\n'
              ? Mismatch.at(output, answer)
              : next(Token.Kind.TEXT, () -> false);
      if (mismatch != null) {
        return mismatch;
      }
    }
  }

  private static int skipSpacesInLine(Cursor text) throws IOException {
    int b = text.peek();
    while (b != '\n' && Cursor.isSpace(b)) {
      b = text.next();
    }
    return b;
  }

  private boolean isAbsolutelyClose(double tolerance) {
    return Math.abs(actual.number() - expected.number()) <= tolerance + SLACK;
  }

  /** In doubles, rounded as testlib rounds, so that borderline outputs fall on the same side. */
  private boolean isClose(double tolerance) {
    double got = actual.number();
    double wanted = expected.number();
    if (Math.abs(got) > HUGE || Math.abs(wanted) > HUGE) {
      return Math.min(got, wanted) > HUGE || Math.max(got, wanted) < -HUGE;
    }
    double bound = tolerance + SLACK;
    double shrunk = wanted * (1 - bound);
    double grown = wanted * (1 + bound);
    return Math.abs(got - wanted) <= bound
        || (got >= Math.min(shrunk, grown) && got <= Math.max(shrunk, grown));
  }
}
