package campjudge.web.camp;

import campjudge.language.CrashMessage;
import campjudge.message.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a student may learn of a crash on a secret test. A program could spell the input in an
 * exception's name, a line number, an exit status or a rare signal, so every word comes from the
 * lists here.
 */
final class CrashKind {
  private static final List<String> SIGNALS =
      List.of("SIGSEGV", "SIGBUS", "SIGABRT", "SIGFPE", "SIGILL", "SIGTRAP", "SIGPIPE", "SIGKILL");

  private static final List<CrashMessage> SIGNALLED =
      List.of(
          CrashMessage.KILLED,
          CrashMessage.BAD_MEMORY_ACCESS,
          CrashMessage.ABORTED,
          CrashMessage.DIVISION_BY_ZERO,
          CrashMessage.UNDEFINED_BEHAVIOUR);

  private static final String JAVA =
      """
      java.io.EOFException
      java.io.FileNotFoundException
      java.io.IOException
      java.lang.ArithmeticException
      java.lang.ArrayIndexOutOfBoundsException
      java.lang.AssertionError
      java.lang.ClassCastException
      java.lang.ExceptionInInitializerError
      java.lang.IllegalArgumentException
      java.lang.IllegalStateException
      java.lang.IndexOutOfBoundsException
      java.lang.NegativeArraySizeException
      java.lang.NullPointerException
      java.lang.NumberFormatException
      java.lang.RuntimeException
      java.lang.StackOverflowError
      java.lang.StringIndexOutOfBoundsException
      java.lang.UnsupportedOperationException
      java.util.ConcurrentModificationException
      java.util.EmptyStackException
      java.util.InputMismatchException
      java.util.NoSuchElementException
      """;

  private static final String PYTHON =
      """
      AssertionError
      AttributeError
      EOFError
      FileNotFoundError
      ImportError
      IndexError
      KeyError
      ModuleNotFoundError
      NameError
      OverflowError
      RecursionError
      RuntimeError
      StopIteration
      TypeError
      UnboundLocalError
      ValueError
      ZeroDivisionError
      """;

  private static final String PASCAL =
      """
      EAccessViolation
      EConvertError
      EDivByZero
      EInOutError
      EIntOverflow
      EInvalidOp
      ERangeError
      EStackOverflow
      EZeroDivide
      Runtime error 2
      Runtime error 106
      Runtime error 200
      Runtime error 201
      Runtime error 202
      Runtime error 207
      Runtime error 215
      Runtime error 216
      """;

  private static final String RUST =
      """
      attempt to divide by zero
      called `Option::unwrap()` on a `None` value
      called `Result::unwrap()` on an `Err` value
      index out of bounds
      """;

  private static final String GO =
      """
      fatal error: stack overflow
      panic: runtime error: index out of range
      panic: runtime error: integer divide by zero
      panic: runtime error: invalid memory address
      panic: runtime error: slice bounds out of range
      """;

  private CrashKind() {}

  /** Nothing, if the reason names no crash. Its cause comes first, before any hint or remark. */
  static Message of(Message reason, String language) {
    if (!(reason instanceof Message.Coded coded) || coded.args().isEmpty()) {
      return Message.none();
    }
    Message first = coded.args().get(0);
    if (is(coded, CrashMessage.EXITED)) {
      return CrashMessage.EXITED_NOT_ZERO.with();
    }
    if (is(coded, CrashMessage.THROWN) || is(coded, CrashMessage.THROWN_AT)) {
      return thrown(first, language);
    }
    if (SIGNALLED.stream().anyMatch(code -> is(coded, code))) {
      return SIGNALS.contains(first.toString())
          ? new Message.Coded(coded.code(), List.of(first))
          : CrashMessage.KILLED_BY_SIGNAL.with();
    }
    return of(first, language);
  }

  private static Message thrown(Message exception, String language) {
    Message printed =
        exception instanceof Message.Coded coded && is(coded, CrashMessage.STACK_OVERFLOW)
            ? coded.args().get(0)
            : exception;
    Optional<String> kind =
        kindsOf(language)
            .lines()
            .filter(
                each ->
                    Pattern.compile(Pattern.quote(each) + "([: ]|$)")
                        .matcher(printed.toString())
                        .lookingAt())
            .findFirst();
    return kind.isPresent() ? CrashMessage.THROWN.with(kind.get()) : CrashMessage.UNCAUGHT.with();
  }

  private static String kindsOf(String language) {
    return switch (language) {
      case "java" -> JAVA;
      case "python", "pypy" -> PYTHON;
      case "pascal" -> PASCAL;
      case "rust" -> RUST;
      case "go" -> GO;
      default -> "";
    };
  }

  private static boolean is(Message.Coded message, CrashMessage code) {
    return message.code().equals(code.id());
  }
}
