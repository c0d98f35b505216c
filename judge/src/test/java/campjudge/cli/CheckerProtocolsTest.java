package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import campjudge.testing.Toolchains;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerProtocolsTest {
  private static final String START =
      "import sys, time\na = sys.argv\ndef w(name): return open(name).read().split()\n";

  @TempDir Path folder;
  private Judge judge;

  @BeforeEach
  void writeProblem() throws IOException {
    Toolchains.assumeFor("checker.py");
    judge = new Judge(folder);
    judge.write("p/1.in", "2 3\n");
    judge.write("p/1.out", "5 6\n");
    judge.write("right.py", "print(5, 6)");
    judge.write("wrong.py", "print(5, 7)");
  }

  private Run grade() throws IOException, InterruptedException {
    return judge.run(
        "grade", "--json", judge.path("p"), judge.path("right.py"), judge.path("wrong.py"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "cms | print(float(w(a[2]) == w(a[3])))",
        "cms | ok = w(a[2]) == w(a[3]); print(+ok); print(['wrong answer', 'ok'][ok], file=sys.stderr)",
        "syzoj | open('code'); print(100 * (w('answer') == w('user_out')))",
        "kattis | sys.exit(42 if sys.stdin.read().split() == w(a[2]) else 43)",
        "lemon | same = w(a[2]) == w(a[3]); print(int(a[4]) * same, file=open(a[-2], 'w'))",
        "hustoj | sys.exit(w(a[3])[:len(w(a[2]))] != w(a[2]))",
        "hustoj | sys.exit(w(a[3])[:1] != w(a[2])[:1] or w(a[3])[1:] != ['6'])"
      })
  void aCheckerOfAnotherProtocolIsRefusedUntilThatIsNamed(String protocol, String code)
      throws Exception {
    judge.write("p/checker.py", START + code);
    String line = "checker: {source: checker.py, protocol: " + protocol + "}";
    Run refused = grade();
    assertEquals(2, refused.status());
    assertTrue(refused.err().contains(line), refused.err());
    judge.write("p/judge.yaml", line);
    Run run = grade();
    assertEquals(100.0, run.submissions().get(0).score());
    assertEquals(0.0, run.submissions().get(1).score());
  }

  @Test
  void aCheckerThatAcceptsEverythingIsRefusedUnlessItDoesNothing() throws Exception {
    judge.write("p/checker.py", "pass");
    assertTrue(grade().out().contains("accepts every output"));
    judge.write("p/checker.py", START + "w(a[2])");
    assertEquals(2, grade().status());
    Run served = judge.run("serve", "--port", "0", judge.path("p").getParent());
    assertEquals(2, served.status());
    assertTrue(served.err().matches("(?s).*left out: .*full marks to empty.*"), served.err());
  }

  @Test
  void aCheckerThatWorksBothWaysRoundIsSaidToBeAGuess() throws Exception {
    judge.write("p/checker.py", START + "sys.exit(int(w(a[3])[1]) < int(w(a[2])[1]))");
    Run run = grade();
    assertTrue(run.out().contains("fits hustoj too"), run.out() + run.err());
  }

  @Test
  void emptyAnswersAreNotHeldAgainstAChecker() throws Exception {
    judge.write("p/1.out", "");
    judge.write("p/checker.py", START + "sys.exit(w(a[2]) != ['5', '6'])");
    assertEquals(100.0, grade().submissions().get(0).score());
  }

  @Test
  void anInteractorThatAcceptsSilenceIsRefused() throws Exception {
    judge.write(
        "p/interactor.py", "sys = __import__('sys'); print(sys.stdin.read(), file=sys.stderr)");
    Run refused = grade();
    assertEquals(2, refused.status());
    assertTrue(refused.err().contains("prints nothing"), refused.err());
  }
}
