package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  private static final String ECHO = "System.out.println(new Scanner(System.in).next());";

  @TempDir Path folder;
  private Judge judge;
  private Path zip;

  @BeforeEach
  void start() throws IOException {
    judge = new Judge(folder);
    zip = judge.path("out.zip");
  }

  @Test
  void aNewProblemVerifiesGeneratesAndExportsAndIsNeverOverwritten() throws IOException {
    Path problem = judge.path("new/problem");
    judge.succeed("init", problem);
    String verified = judge.succeed("verify", problem);
    assertTrue(verified.contains("aWWAAAAA"), verified);
    judge.succeed("generate", problem);
    judge.succeed("export", problem, "--out", zip);
    assertTrue(
        judge.succeed("verify", zip).contains("as expected (8 tests, 1 validator, 4 submissions)"));
    assertEquals(null, entry("judge.yaml"));

    String settings = Files.readString(problem.resolve("problem.yaml"));
    judge.run("init", problem).assertFailed(2, "is not empty");
    assertEquals(settings, Files.readString(problem.resolve("problem.yaml")));
    judge.succeed("init", judge.path("other"));
    assertNotEquals(settings, Files.readString(judge.path("other/problem.yaml")));
  }

  @Test
  void onlyAnUneditedExportIsReplaced() throws IOException {
    Path problem = judge.problem("p", "1", "1");
    Path abandoned = judge.write("." + UUID.randomUUID() + ".partial", "half");
    judge.succeed("export", problem, "--out", zip);
    assertFalse(Files.exists(abandoned));
    judge.problem("p", "2", "2");
    judge.succeed("export", problem, "--out", zip);
    try (var inside = FileSystems.newFileSystem(zip)) {
      Files.writeString(inside.getPath("out/notes.txt"), "mine");
    }
    Path link = Files.createSymbolicLink(judge.path("link.zip"), zip);
    for (Path own : List.of(zip, link, judge.write("own.zip", "mine"))) {
      byte[] before = Files.readAllBytes(own);
      judge.run("export", problem, "--out", own).assertFailed(2, "did not write this");
      assertArrayEquals(before, Files.readAllBytes(own));
    }
  }

  @Test
  void whatJudgeYamlSaysGoesIntoAReproducibleZip() throws IOException {
    Path problem =
        judge.write("p/problem.yaml", "problem_format_version: 2025-09\r\nname: P\r\n").getParent();
    judge.write(
        "p/judge.yaml",
        "time_limit: 20.5s\nmemory_limit: 200m\nchecker: tokens\ndata: ../tests\nreference: ../src");
    Path input = judge.write("tests/secret/1.in", "\uFEFFyes\r\n");
    judge.write("tests/secret/1.ans", "yes");
    judge.write(
        "src/a/Echo.java",
        "package a;\npublic class Echo { public static void main(String[] x) { Part.run(); } }");
    judge.write(
        "src/a/Part.java",
        "package a;\nimport java.util.*;\nclass Part { static void run() {" + ECHO + "} }");
    judge.java("p/submissions/wrong_answer/loud.java", "System.out.println(\"YES\");");
    judge.succeed("export", problem, "--out", zip);

    assertTrue(judge.succeed("verify", zip).contains("2 submissions"));
    assertEquals("yes\n", entry("data/secret/1.in"));
    assertTrue(
        String.valueOf(entry("problem.yaml"))
            .contains("time_limit: 20.5\n  time_resolution: 20.5\n  memory: 200"));
    assertTrue(
        String.valueOf(entry("submissions/accepted/reference/Main.java")).contains("Echo.main"));
    assertNotNull(entry("submissions/wrong_answer/loud.java/Main.java"));

    byte[] first = Files.readAllBytes(zip);
    Files.setLastModifiedTime(input, FileTime.fromMillis(0));
    judge.succeed("export", problem, "--out", zip);
    assertArrayEquals(first, Files.readAllBytes(zip));

    Files.createDirectory(problem.resolve("attachments"));
    Files.createSymbolicLink(problem.resolve("attachments/a.txt"), judge.write("private.txt", "x"));
    judge.run("export", problem, "--out", zip).assertFailed(2, "leads outside");
    assertArrayEquals(first, Files.readAllBytes(zip));
  }

  @Test
  void anExactAnswerKeepsItsLineEndsInTheZip() throws IOException {
    Path problem = judge.problem("p", "1", "1\r\n2");
    judge.write("p/judge.yaml", "time_limit: 30s\nchecker: exact\n");
    Path right = judge.java("Right.java", "System.out.print(\"1\\r\\n2\");");
    judge.succeed("export", problem, "--out", zip);
    judge.succeed("grade", zip, right);
  }

  @Test
  void everyComparisonGivesTheSameVerdictsAndScoresInTheZip() throws IOException {
    List<String> outputs =
        List.of(
            "1 2\n",
            "1 2",
            "1 2 \r\n\n",
            "1 2\r\n",
            "1  2\n",
            "1\n2\n",
            "2 1\n",
            "\n1 2\n",
            "1 2\n3",
            "");
    List<String> files = new ArrayList<>();
    for (String output : outputs) {
      files.addAll(
          List.of(Arrays.toString(output.getBytes(UTF_8)).replaceAll("\\D", " "), "1 2\n"));
    }
    Path problem = judge.problem("p", files.toArray(String[]::new));
    Path source =
        judge.java(
            "Main.java",
            "for (var in = new Scanner(System.in); in.hasNextInt(); ) System.out.print((char) in.nextInt());");
    for (String checker :
        List.of("lines", "strict", "exact", "lcmp", "fcmp", "uncmp", "float 1e-6")) {
      judge.write("p/judge.yaml", "time_limit: 30s\nchecker: " + checker);
      assertSameResult(problem, source);
    }
  }

  @Test
  void subtasksAndTheirDependenciesKeepTheirScores() throws IOException {
    for (int i = 1; i <= 4; i++) {
      judge.write("p/testdata/" + i + ".in", i + "\n");
      judge.write("p/testdata/" + i + ".out", (i == 2 ? 0 : i) + "\n");
    }
    judge.write("p/problem.yaml", "title: P");
    String config =
        """
        time: 10s
        subtasks:
          - {id: 1, score: 20, type: %s, cases: [{input: 1.in, output: 1.out}, {input: 2.in, output: 2.out}]}
          - {id: 2, score: 30, if: [1], cases: [{input: 3.in, output: 3.out}]}
          - {id: 3, score: 50, type: sum, cases: [{input: 4.in, output: 4.out}]}
        """;
    judge.write("p/testdata/config.yaml", config.formatted("min"));
    assertEquals(50, assertSameResult(judge.path("p"), judge.java("Main.java", ECHO)));
    judge.write("p/testdata/config.yaml", config.formatted("max"));
    judge.run("export", judge.path("p"), "--out", zip).assertFailed(2, "subtask 1 (max");
  }

  @Test
  void whatCannotBeExpressedIsRefusedByName() throws IOException {
    Path problem = judge.problem("p", "1", "1");
    judge.run("export", problem, "--out", judge.path("p/1.in")).assertFailed(2, "ends in .zip");
    judge.write("p/judge.yaml", "io: {input: a.in, output: a.out}");
    judge.run("export", problem, "--out", zip).assertFailed(2, "named files");
    assertFalse(Files.exists(zip));
  }

  private double assertSameResult(Path problem, Path source) throws IOException {
    judge.succeed("export", problem, "--out", zip);
    Run.Graded before = judge.run("grade", "--json", problem, source).only();
    Run.Graded after = judge.run("grade", "--json", zip, source).only();
    assertEquals(before.verdicts(), after.verdicts(), entry("data/secret/test_group.yaml"));
    assertEquals(
        List.of(before.score(), before.maxScore()), List.of(after.score(), after.maxScore()));
    return after.score();
  }

  private @Nullable String entry(String name) throws IOException {
    try (var file = new ZipFile(zip.toFile())) {
      ZipEntry entry = file.getEntry("out/" + name);
      return entry == null ? null : new String(file.getInputStream(entry).readAllBytes(), UTF_8);
    }
  }

  @Test
  void anAliasIsNeverExportedAsItsName() throws IOException {
    judge.write("p/data/secret/1.in", "1");
    judge.write("p/data/secret/1.ans", "1");
    Path problem =
        judge
            .write("p/problem.yaml", "limits: {time_limit: 1}\nauthor: &a Ann\nrights_owner: *a")
            .getParent();
    judge.succeed("export", problem, "--out", zip);
    String exported = String.valueOf(entry("problem.yaml"));
    assertTrue(exported.contains("rights_owner: \"Ann\""), exported);
  }
}
