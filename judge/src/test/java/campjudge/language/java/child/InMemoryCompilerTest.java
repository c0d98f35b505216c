package campjudge.language.java.child;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.CompileMessage;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InMemoryCompilerTest {
  @ParameterizedTest
  @EnumSource
  void everyCauseNamesAMessage(InMemoryCompiler.Cause cause) {
    assertEquals(cause.name(), CompileMessage.valueOf(cause.name()).name());
  }
}
