package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.CrashMessage;
import campjudge.message.Message;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashKindTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java   | java.lang.NumberFormatException: For input 42 | java.lang.NumberFormatException
          java   | java.lang.NullPointerException42              | an uncaught exception
          java   | Main$Is42: java.lang.NullPointerException     | an uncaught exception
          java   | KeyError                                      | an uncaught exception
          pypy   | KeyError: 42                                  | KeyError
          python | KeyError.Is42                                 | an uncaught exception
          pascal | Runtime error 201                             | Runtime error 201
          pascal | Runtime error 242                             | an uncaught exception
          rust   | index out of bounds: the len is 42            | index out of bounds
          go     | panic: runtime error: index out of range [42] | panic: runtime error: index out of range
          go     | panic: 42                                     | an uncaught exception
          """)
  void anExceptionIsNamedOnlyFromTheList(String language, String printed, String shown) {
    Message reason =
        Message.clauses(List.of(CrashMessage.THROWN_AT.with(printed, "42", 42), "a hint"));
    assertEquals(shown, CrashKind.of(reason, language).toString());
  }

  @Test
  void noNumberOfTheProgramsChoiceIsShown() {
    assertEquals(
        CrashMessage.EXITED_NOT_ZERO.with(), CrashKind.of(CrashMessage.EXITED.with(42), "c"));
    assertEquals(
        CrashMessage.KILLED_BY_SIGNAL.with(), CrashKind.of(CrashMessage.KILLED.with("SIG42"), "c"));
    assertEquals(Message.none(), CrashKind.of(Message.of("exited with status 42"), "c"));
  }
}
