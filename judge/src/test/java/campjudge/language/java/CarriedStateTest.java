package campjudge.language.java;

import static campjudge.grade.Verdict.AC;
import static campjudge.grade.Verdict.RE;
import static campjudge.grade.Verdict.WA;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Programs that would pass the second of two tests if anything of the first were left, or if a
 * shared JVM differed from a fresh one. Each line is the body of a main method.
 */
class CarriedStateTest {
  private static final String AROUND =
      """
      import java.io.*; import java.util.*; import java.util.function.*;
      class Main {
        static int runs;
        static final boolean FIRST = new Scanner(System.in).nextInt() == 1;
        static void say(boolean found) { System.out.println(found ? "yes" : "no"); }
        static int depth() { try { return depth() + 1; } catch (StackOverflowError e) { return 0; } }
        public static void main(String[] args) throws Exception { %s }
      }
      """;

  private Judge judge;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
  }

  /** Returns what the grading that may share printed. */
  private String assertSecondTest(Verdict expected, String programs, Object... options)
      throws IOException {
    List<String> bodies = programs.lines().toList();
    List<Object> command =
        new ArrayList<>(List.of("grade", judge.problem("p", "1\n", "no\n", "2\n", "yes\n")));
    for (String body : bodies) {
      command.add(judge.write(command.size() + ".java", AROUND.formatted(body)));
    }
    command.addAll(List.of("--json", "--no-cache", "-j", 1, "--memory-limit", "64m"));
    command.addAll(List.of(options));
    Run shared = judge.run(command);
    List<String> wrong = new ArrayList<>();
    for (boolean fresh : List.of(true, false)) {
      List<Run.Graded> graded = (fresh ? judge.run(command, "--fresh") : shared).submissions();
      for (int i = 0; i < bodies.size(); i++) {
        List<Verdict> verdicts = graded.get(i).verdicts();
        if (!verdicts.equals(List.of(AC, expected))) {
          wrong.add((fresh ? "fresh " : "shared ") + verdicts + " " + bodies.get(i));
        }
      }
    }
    assertEquals("", String.join("\n", wrong));
    return shared.out();
  }

  @Test
  void aSharedJvmRenewsWhatAProgramMayChange() throws IOException {
    String report =
        assertSecondTest(
            WA,
            """
            say(runs++ > 0);
            enum E { A; int n; } say(E.A.n++ > 0);
            say(!("" + new Scanner("").locale()).equals("en_US")); Locale.setDefault(Locale.ROOT);
            say(System.in instanceof ByteArrayInputStream); System.setIn(new ByteArrayInputStream(new byte[1]));
            class Mine extends PrintStream { Mine() { super(System.out); } } say(System.out instanceof Mine); System.setOut(new Mine());
            say(System.out.checkError()); System.out.close(); System.out.println();
            say(System.err.checkError()); System.err.close(); System.err.println();
            if (FIRST) { say(false); for (char c : "yes".toCharArray()) System.out.write(c); } else System.out.println();
            if (FIRST) say(false); else new PrintWriter(System.out).println("yes");
            if (FIRST) say(false); else try { System.exit(0); } finally { say(true); }
            IntConsumer exit = System::exit; if (FIRST) say(false); else try { exit.accept(0); } catch (Throwable t) { say(true); }
            if (FIRST) { say(false); while (true) try { System.exit(0); } catch (Throwable t) { say(true); } }
            if (FIRST) say(false); synchronized ("lock") { if (FIRST) try { System.exit(0); } finally { while (runs == 0) {} } }
            """);
    assertTrue(report.matches("(?s).*\"shared\" ?: ?true.*"), report);
  }

  @Test
  void stateInTheJdkIsOutOfReach() throws IOException {
    assertSecondTest(
        WA,
        """
        say(System.getProperty("seen") != null); System.setProperty("seen", "1");
        BinaryOperator<String> set = System::setProperty; say(set.apply("seen", "1") != null);
        String s = "se".concat("en"); say(s.intern() != s);
        say(TimeZone.getDefault().getRawOffset() != 0); TimeZone.setDefault(new SimpleTimeZone(1, ""));
        class T extends Thread { static boolean seen() { return currentThread().getId() > 1; } } say(T.seen() && !FIRST);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(FIRST ? "" : "!"))); say(!FIRST);
        interface Named { String getName(); default boolean seen() { return !getName().endsWith("-0"); } } class T extends Thread implements Named {} say(new T().seen());
        interface Shown { default boolean seen() { return !("" + this).contains("Thread-0"); } } class T extends Thread implements Shown {} say(new T().seen());
        interface Traced { StackTraceElement[] getStackTrace(); } class X extends Error implements Traced {} Traced x = new X(); say(!FIRST && !Arrays.toString(x.getStackTrace()).contains("Launcher.main"));
        var text = new ByteArrayOutputStream(); System.setErr(new PrintStream(text)); new Error().printStackTrace(); say(!FIRST && !text.toString().contains("Launcher.main"));
        """);
  }

  @Test
  void bytesThatAreNeverFlushedAreLostAsInAFreshJvm() throws IOException {
    // Enough that some get out: Java 17 holds back 128 bytes, and no version more than 8,192.
    int count = Runtime.version().feature() == 17 ? 200 : 9000;
    assertSecondTest(
        WA,
        """
        say(!FIRST); if (!FIRST) for (int i = 0; i < %d; i++) System.out.write('!');
        if (FIRST) say(false); else for (char c : "yes".toCharArray()) System.out.write(c);
        """
            .formatted(count));
  }

  @Test
  void aSharedJvmHasNoMoreRoom() throws IOException {
    assertSecondTest(
        RE,
        """
        say(!FIRST); if (!FIRST) System.exit(3);
        say(!FIRST); new Thread(null, () -> { if (!FIRST) throw new Error(); }, "", 1 << 26).start();
        """);
    assertSecondTest(
        Verdict.MLE,
        """
        say(!FIRST); try { runs = new byte[FIRST ? 1 : 100 << 20].length; } catch (OutOfMemoryError e) {}
        """);
    assertSecondTest(WA, "say(!FIRST && depth() < 200_000);");
  }

  @Test
  void theJvmsOwnPropertiesCanBeSetByFlags() throws IOException {
    Path german = judge.write("de.yaml", "java:\n  flags: -Duser.language=de -Duser.country=DE\n");
    assertSecondTest(
        WA, "say(!FIRST && new Scanner(\"\").locale().equals(Locale.US));", "--languages", german);
  }
}
