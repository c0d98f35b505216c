package campjudge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Protocol;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestlibUseTest {
  @ParameterizedTest
  @CsvSource({
    "open(av[1]), LIBRARY",
    "assert(ac == 4), BY_HAND",
    "assert(4 == ac), BY_HAND",
    "atoi(av[4]), BY_HAND"
  })
  void aCheckerThatCountsItsArgumentsGetsNoMore(String code, TestlibUse use) {
    assertEquals(use, TestlibUse.of(Protocol.TESTLIB, "registerTestlibCmd(ac, av); " + code));
  }
}
