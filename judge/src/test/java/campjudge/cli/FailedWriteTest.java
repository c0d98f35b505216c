package campjudge.cli;

import static org.junit.jupiter.api.Assertions.*;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A limit on the size of files stands in for a full disk. Every run is cached beforehand. */
class FailedWriteTest {
  private static final String ECHO = "System.out.println(new Scanner(System.in).next());";

  private Judge judge;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
  }

  private Run within(int bytes, Object... arguments) throws Exception {
    ProcessBuilder command = judge.process(arguments);
    command.command().addAll(0, List.of("prlimit", "--fsize=" + bytes));
    return Run.of(command);
  }

  private static Map<Path, String> contents(Path folder) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(folder)) {
      for (Path file : walk.toList()) {
        contents.put(
            file,
            Files.isDirectory(file) ? "" : HexFormat.of().formatHex(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  @Test
  void generateKeepsTheOldTests() throws Exception {
    judge.java("p/Echo.java", ECHO);
    judge.write("p/a.txt", "a\n");
    judge.write("p/b.txt", "b\n");
    String recipe = "reference: Echo.java\ndata: data\ngenerate: {1: %s, 2: %s}";
    Path problem = judge.write("p/judge.yaml", recipe.formatted("a.txt", "b.txt")).getParent();
    judge.succeed("generate", problem);
    judge.write("p/judge.yaml", recipe.formatted("b.txt", "a.txt"));
    Map<Path, String> before = contents(problem);

    within(400, "generate", problem).assertFailed(3, "cannot write the tests in " + problem);
    assertEquals(before, contents(problem));
    judge.succeed("generate", problem);
    assertEquals("b\n", Files.readString(problem.resolve("data/1.ans")));
  }

  @Test
  void exportKeepsTheOldZip() throws Exception {
    byte[] noise = new byte[10_000];
    new Random(1).nextBytes(noise);
    Path problem = judge.problem("p", "1", HexFormat.of().formatHex(noise));
    Path zip = Files.createDirectory(judge.path("out")).resolve("p.zip");
    judge.succeed("export", judge.problem("old", "1", "1"), "--out", zip);
    Map<Path, String> before = contents(zip.getParent());

    within(8000, "export", problem, "--out", zip).assertFailed(3, "cannot write " + zip);
    assertEquals(before, contents(zip.getParent()));
  }

  @Test
  void aContestKeepsWholeFilesAndIsFinishedByTheNextRun() throws Exception {
    judge.problem("c/problems/echo", "1", "1");
    judge.java("c/submissions/ann/echo.java", ECHO);
    Path contest = judge.path("c");
    judge.succeed("contest", contest);
    Path index = judge.path("c/results/index.html");
    String before = Files.readString(index);
    judge.java("c/submissions/bob/echo.java", ECHO);

    within(7000, "contest", contest)
        .assertFailed(3, "cannot write " + judge.path("c/results/students"));
    assertEquals(before, Files.readString(index));
    Path other = judge.path("other");
    within(250, "contest", contest, "--out", other)
        .assertFailed(3, "cannot write " + contest.resolve(".journals"));

    assertTrue(judge.run("contest", contest).out().contains("bob, echo: no score -> 100"));
    assertTrue(Files.readString(index).contains("bob"));
    judge.succeed("contest", contest, "--out", other);
  }
}
