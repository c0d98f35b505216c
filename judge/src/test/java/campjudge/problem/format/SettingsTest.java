package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Limits;
import campjudge.problem.Overrides;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.StockChecker;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.setter.Recipe;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SettingsTest extends ProblemFixture {
  @Test
  void flagsOverrideTheFileWhichOverridesTheFormat() throws IOException {
    pairs("../tests/1");
    String yaml =
        "time_limit: 2s # 时限\r\nmemory_limit: 128m\r\noutput_limit: 1m\r\nchecker: float 1e-6\r\ndata: ..\\tests";
    for (String charset : List.of("UTF-8", "UTF-16LE", "GBK")) {
      Files.write(
          root.resolve("judge.yaml"),
          ((charset.equals("GBK") ? "" : "\uFEFF") + yaml).getBytes(charset));
      TestCase test =
          Problems.read(root, new Overrides(null, 5L), SomeLanguages.USUAL).tests().get(0);
      assertEquals(new Limits(2000, 5, 1L << 20), test.limits());
      assertEquals(
          new Checker.Tokens(true, false, new Checker.Tolerance(1e-6, 1e-6)), test.checker());
    }
  }

  @Test
  void namesFilesAndCheckers() throws IOException {
    pairs("1");
    write("judge.yaml", "io: {input: road.in, output: stdout}\nchecker: NCMP");
    assertEquals(Rules.PLAIN.withFiles("road.in", null), read().rules());
    assertEquals(new Checker.Stock(StockChecker.NCMP), checker());
    Path source = write("tools/my check.cpp", "");
    write("judge.yaml", "checker: tools\\my check.cpp");
    assertEquals(Checker.External.assumed(new Tool(source), Protocol.TESTLIB), checker());
    write("../check.cpp", "");
    write("judge.yaml", "checker: ../check.cpp");
    assertRefused("judge.yaml:1", "outside");
  }

  @Test
  void mistakesGetTheirLineAndCause() throws IOException {
    pairs("1");
    for (List<String> row :
        List.of(
            List.of("\ntimelimit: 2s", ":2:", "did you mean 'time_limit'"),
            List.of("time_limit: 2", ":1:", "no unit"),
            List.of("time_limit:", ":1:", "no value"),
            List.of("time_limit: 1s\ntime_limit: 2s", ":2:", "twice"),
            List.of("time_limit：2s", ":1:", "full-width colon"),
            List.of("checker: lines\ntime_limit：2s\n", ":2:", "full-width colon"),
            List.of("time_limit:2s\nchecker: lines", ":1:", "a space"),
            List.of("generate:\n\ta: b", ":2:", "tab"),
            List.of("checker: [lines", ":1:", "bad YAML"),
            List.of("checker: token", ":1:", "did you mean 'tokens'"),
            List.of("checker: float NaN", ":1:", "tolerance"),
            List.of("checker: check.cpp", ":1:", "missing"),
            List.of("io: {input: ../a.in}", ":1:", "plain file name"),
            List.of("checker: lines\n---\nchecker: exact", ":3:", "second"))) {
      write("judge.yaml", row.get(0));
      assertRefused("judge.yaml" + row.get(1), row.get(2));
    }
  }

  @Test
  void damagedFilesAreReadOrRefusedInOneLine() throws IOException {
    pairs("1");
    Random random = new Random(5);
    String noise = ":-[]{}&*!|>'\"#%?, \t\n\0\u0007：\\";
    for (int round = 0; round < 1000; round++) {
      StringBuilder yaml = new StringBuilder("time_limit: 2s\nchecker: lines\ngenerate:\n  a: b\n");
      for (int i = 0; i < 3; i++) {
        yaml.insert(random.nextInt(yaml.length()), noise.charAt(random.nextInt(noise.length())));
      }
      Path file = write("judge.yaml", yaml.toString());
      try {
        assertEquals(List.of("1"), names());
      } catch (BadInputException e) {
        assertRefused("judge.yaml");
      }
      Files.delete(file);
    }
  }

  @Test
  void recipeNeedsNoTests() throws IOException {
    Path generator = write("generators/Grid.java", "");
    Path typed = write("by hand.in", "");
    Path reference = write("../Solver.java", "");
    write(
        "judge.yaml",
        "reference: ../Solver.java\ngenerate:\n  07: Grid.java --seed 7 'a b'\n  1: by hand.in");
    assertEquals(
        new Recipe(
            "my problem",
            root,
            root,
            new Tool(reference),
            List.of(
                new Recipe.Entry(
                    "07",
                    new Recipe.Generated(new Tool(generator), List.of("--seed", "7", "a b")),
                    "07.in",
                    "07.ans",
                    false),
                new Recipe.Entry("1", new Recipe.Copied(typed), "1.in", "1.ans", false)),
            List.of()),
        Problems.recipe(root, null, SomeLanguages.USUAL));
    pairs("1", "07");
    assertEquals(List.of("1", "07"), names());
  }

  @Test
  void recipeStaysInItsFolders() throws IOException {
    write("a.txt", "");
    write("../private/b.txt", "");
    Files.createSymbolicLink(root.resolve("secret"), Path.of("../private"));
    for (List<String> row :
        List.of(
            List.of("../x: a.txt", "not a test name"),
            List.of("/x: a.txt", "not a test name"),
            List.of("secret/x: a.txt", "outside"),
            List.of("other/x: a.txt", "never be read"),
            List.of("x: ../private/b.txt", "outside"),
            List.of("x: Gone.java 1", "no file 'Gone.java'"))) {
      write("judge.yaml", "generate:\n  " + row.get(0));
      assertRefused(
          () -> Problems.recipe(root, null, SomeLanguages.USUAL), "judge.yaml:2", row.get(1));
    }
  }

  @Test
  void aProtocolAndAMemoryRuleCanBeNamed() throws IOException {
    pairs("1");
    Path source = write("spj.cc", "");
    write("judge.yaml", "checker: {source: spj.cc, protocol: kattis}\nmemory_rule: declared");
    assertEquals(external(source, Protocol.ICPC), checker());
    assertEquals(new Counting(true, false), read().rules().counting());
    write("judge.yaml", "checker: {source: spj.cc, protocol: husoj}");
    assertRefused("judge.yaml:1", "hustoj");
  }
}
