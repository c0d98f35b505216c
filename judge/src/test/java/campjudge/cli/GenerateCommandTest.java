package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.store.Hash;
import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
  private static final String SAY = "System.out.println(args[0]);";
  private static final String TWICE = "System.out.println(2 * new Scanner(System.in).nextInt());";

  private Judge judge;
  private Path problem;
  private Path data;

  @BeforeEach
  void writeProblem(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    problem = judge.path("double");
    data = judge.path("data");
    judge.write(
        "double/problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 1}\n");
    judge.java("double/generators/Say.java", SAY);
    judge.java("double/Twice.java", TWICE);
    recipe("secret/1: Say.java 4", "secret/2: Say.java 21");
  }

  private void recipe(String... lines) throws IOException {
    judge.write(
        "double/judge.yaml",
        "data: ../data\nreference: Twice.java\ngenerate:\n  " + String.join("\n  ", lines));
  }

  private String generate(int status, Object... arguments) {
    Run run = judge.run(Stream.concat(Stream.of("generate"), Stream.of(arguments)).toArray());
    assertEquals(status, run.status(), run.out() + run.err());
    return run.out();
  }

  private String text(String name) throws IOException {
    return Files.readString(judge.path(name));
  }

  private String snapshot() throws IOException {
    var all = new StringBuilder();
    try (Stream<Path> walk = Files.walk(data)) {
      for (Path file : walk.sorted().toList()) {
        all.append(file).append('\n').append(Files.isDirectory(file) ? "" : Files.readString(file));
      }
    }
    return all.toString();
  }

  @Test
  void reportsChangesAndRemovesOnlyItsOwnFiles() throws IOException {
    assertTrue(generate(1, "--check", problem).contains("4 missing"));
    assertFalse(Files.exists(data));
    generate(0, problem);
    assertEquals("42\n", text("data/secret/2.ans"));
    assertTrue(generate(0, "--check", problem).contains("up to date"));

    judge.write("data/secret/own.in", "7\n");
    judge.write("data/secret/own.ans", "14 \n");
    recipe("secret/1: Say.java 5");
    String before = snapshot();
    assertTrue(
        generate(1, "--check", "--json", problem)
            .contains("{\"file\":\"secret/2.in\",\"change\":\"REMOVED\"}"));
    assertEquals(before, snapshot());
    assertTrue(generate(0, problem).contains("2 changed, 2 removed"));
    assertFalse(Files.exists(data.resolve("secret/2.in")));
    assertEquals("14 \n", text("data/secret/own.ans"));
  }

  @Test
  void aGeneratorIsRunOrRefusedButNeverCopied() throws IOException {
    judge.write("double/say.sh", "#!/bin/sh\necho ${1:-3}\n");
    judge.write("double/by hand.txt", "6\n");
    recipe("secret/1: say.sh", "secret/2: say.sh 5", "secret/3: by hand.txt");
    generate(0, problem);
    assertEquals(
        "3\n5\n6\n",
        text("data/secret/1.in") + text("data/secret/2.in") + text("data/secret/3.in"));
    for (String command : new String[] {"say.rb", "say.exe", "say.rb.txt", "gen.x", "say.x 7"}) {
      String file = command.replace(" 7", "");
      judge.write("double/" + file, "7\n");
      recipe("secret/1: " + command);
      judge.run("generate", problem).assertFailed(2, file + ": ");
    }
    judge.write("double/say", "#!/usr/bin/env ruby\nputs 7\n");
    recipe("secret/1: say");
    judge.run("generate", problem).assertFailed(2, "say: ");
  }

  @Test
  void lineEndsCountWhereTheCheckerIsExact() throws IOException {
    String settings =
        "data: ../data\nreference: Twice.java\nchecker: exact\ngenerate: {secret/1: Say.java 4}";
    judge.write("double/judge.yaml", settings);
    generate(0, problem);
    judge.java("double/Twice.java", "System.out.print(\"8\\r\\n\");");
    assertTrue(generate(0, problem).contains("1 changed"));
    assertEquals("8\r\n", text("data/secret/1.ans"));
  }

  @Test
  void writesEveryTestOrNone() throws IOException {
    generate(0, problem);
    String before = snapshot();
    recipe("secret/1: Say.java 5", "secret/2: Say.java word");
    judge.run("generate", problem).assertFailed(2, "Twice.java: failed on secret/2");
    recipe("secret/1: Say.java 5", "secret/2: Say.java");
    judge.run("generate", problem).assertFailed(2, "Say.java: failed on secret/2");
    judge.java(
        "double/input_validators/Small.java",
        "System.exit(new Scanner(System.in).nextInt() <= Integer.parseInt(args[0]) ? 42 : 43);");
    judge.write("double/small.yaml", "input_validator_args: ['9']\n");
    recipe("secret/test_group.yaml: small.yaml", "secret/1: Say.java 9", "secret/2: Say.java 10");
    judge.run("generate", problem).assertFailed(2, "Small.java: rejects secret/2");
    assertEquals(before, snapshot());
  }

  @Test
  void refusesEditsUnlessForced() throws IOException {
    generate(0, problem);
    judge.write("data/secret/1.in", "4\r\n");
    judge.write("data/secret/2.ans", "42\r\n");
    judge.write("data/.generated", text("data/.generated").replace("\n", "\r\n"));
    generate(0, "--check", problem);

    judge.write("data/secret/2.ans", "43\n");
    judge.write("data/secret/3.in", "mine\n");
    recipe("secret/1: Say.java 5", "secret/2: Say.java 21", "secret/3: Say.java 4");
    String before = snapshot();
    judge.run("generate", problem).assertFailed(2, "secret/2.ans was edited, secret/3.in differs");
    assertEquals(before, snapshot());
    generate(0, "--force", problem);
    assertEquals("42\n", text("data/secret/2.ans"));
    assertEquals("5\n", text("data/secret/1.in"));
  }

  @Test
  void aHandMadeFileThatMatchesStaysItsMakers() throws IOException {
    judge.write("data/secret/2.ans", "42\n");
    generate(0, problem);
    generate(0, "--force", problem);
    generate(0, "--check", problem);
    recipe("secret/1: Say.java 4", "secret/2: Say.java 22");
    judge.run("generate", problem).assertFailed(2, "secret/2.ans differs");
    recipe("secret/1: Say.java 4", "secret/3: Say.java 21");
    judge.run("generate", problem);
    assertEquals("42\n", text("data/secret/2.ans"));
  }

  @Test
  void whatAListOfFormatOneNamesIsKeptWhenItGoes() throws IOException {
    generate(0, problem);
    judge.write("data/.generated", text("data/.generated").replace("generate 2", "generate 1"));
    generate(0, "--check", problem);
    recipe("secret/1: Say.java 5", "secret/2: Say.java 21");
    assertTrue(generate(0, problem).contains("is kept in "));
    recipe("secret/1: Say.java 6");
    generate(0, problem);
    assertEquals("8\n", text("data/.generated.old-1/secret/1.ans"));
    assertEquals("42\n", text("data/.generated.old-2/secret/2.ans"));
    assertFalse(Files.exists(data.resolve(".generated.old-2/secret/1.ans")));
    assertTrue(generate(0, "--check", problem).contains("1 test "));
  }

  @Test
  void recoversFromARunKilledHalfWay() throws IOException {
    generate(0, problem);
    String old = text("data/.generated");
    String before = snapshot();
    recipe("secret/1: Say.java 5", "secret/3: Say.java 21");
    generate(0, problem);
    judge.write("data/.generated.unfinished", old + text("data/.generated").split("\n", 3)[2]);
    judge.write("data/.generated", old);
    judge.write("data/secret/1.ans", "8\n");
    judge.write("data/.generated.stage/0", "10\n");
    judge.write("data/.generated.lock", "");
    judge.run("grade", problem, problem.resolve("Twice.java")).assertFailed(2, "has not finished");
    recipe("secret/1: Say.java 4", "secret/2: Say.java 21");
    generate(0, problem);
    assertEquals(before, snapshot());
  }

  @Test
  void twoRunsAtOnceAgree() throws IOException, InterruptedException {
    Process other = judge.process("generate", problem).start();
    assertEquals(0, Run.of(judge.process("generate", problem)).status());
    assertEquals(0, Run.of(other).status());
    generate(0, "--check", problem);
  }

  @Test
  void leavesOtherPeoplesFilesAlone() throws IOException {
    judge.write("stranger/a.txt", "1\n");
    Path stranger = judge.path("stranger");
    judge.write(
        "stranger/judge.yaml",
        "data: ../data\nreference: ../double/Twice.java\ngenerate: {secret/9: a.txt}");
    generate(0, problem);
    String before = snapshot();
    judge.run("generate", stranger).assertFailed(2, "another problem");
    judge.write("stranger/judge.yaml", "data: ../data\ngenerate: {config.yaml: a.txt}");
    assertTrue(generate(2, stranger, problem).contains("up to date"));

    judge.write("stranger/judge.yaml", "reference: ../double/Twice.java\ngenerate: {9: a.txt}");
    Files.createSymbolicLink(stranger.resolve("link"), data);
    String hash = Hash.of("4\n".getBytes(UTF_8)).hex();
    for (String name : List.of("../data/secret/1.in", "link/secret/1.in", data + "/secret/1.in")) {
      judge.write(
          "stranger/.generated", "judge generate 1\nproblem ./\n" + hash + " " + name + "\n");
      generate(2, "--force", stranger);
    }
    assertEquals(before, snapshot());
  }

  @ParameterizedTest
  @CsvSource({
    "1.in,1.out",
    "ROAD1.IN,ROAD1.OUT",
    "input1.txt,output1.txt",
    "road.in1,road.out1",
    "Input/a.txt,Output/a.txt",
    "01,01.a",
    "tests/1.in,tests/1.out"
  })
  void answersInputsInTheirOwnStyle(String input, String answer) throws IOException {
    judge.write("loose/" + input, "\uFEFF21\r\n");
    Path loose = judge.path("loose");
    generate(0, loose, "--reference", problem.resolve("Twice.java"));
    assertEquals("42\n", text("loose/" + answer));
    assertEquals("\uFEFF21\r\n", text("loose/" + input));
    generate(0, loose, "--check", "--reference", problem.resolve("Twice.java"));
    assertEquals(0, judge.run("grade", loose, problem.resolve("Twice.java")).status());
  }

  @Test
  void referenceUsesTheProblemsFiles() throws IOException {
    judge.write("files/judge.yaml", "io: {input: a.in, output: a.out}\nreference: Main.java");
    judge.write("files/1.in", "21\n");
    judge.java(
        "files/Main.java",
        "System.setIn(new java.io.FileInputStream(\"a.in\")); System.setOut(new java.io.PrintStream(\"a.out\"));"
            + TWICE);
    generate(0, judge.path("files"));
    assertEquals("42\n", text("files/1.out"));
  }

  @Test
  void completesAStandardPolygonPackage() throws IOException {
    String xml =
        """
        <problem><judging><testset name="tests">
          <time-limit>1000</time-limit><memory-limit>268435456</memory-limit><test-count>2</test-count>
          <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests><test method="manual"/><test method="generated" cmd="Say 21"/></tests>
        </testset></judging>
        <files><executables><executable><source path="files/Say.java"/></executable></executables></files>
        <assets><checker name="std::ncmp.cpp"/>
          <solutions><solution tag="main"><source path="solutions/Twice.java"/></solution></solutions>
        </assets></problem>
        """;
    Path polygon = judge.path("polygon");
    judge.java("polygon/files/Say.java", SAY);
    judge.java("polygon/solutions/Twice.java", TWICE);
    judge.write("polygon/tests/01", "4\r\n");
    judge.write("polygon/problem.xml", xml.replace("cmd=", "from-file=\"2\" cmd="));
    judge.run("generate", polygon).assertFailed(2, "'Say' writes several tests");
    judge.write("polygon/problem.xml", xml);
    generate(0, polygon);
    assertEquals(
        "8\n21\n42\n",
        text("polygon/tests/01.a") + text("polygon/tests/02") + text("polygon/tests/02.a"));
    generate(0, "--check", polygon);
    assertEquals(0, judge.run("verify", polygon).status());
  }
}
