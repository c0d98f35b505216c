package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.report.terminal.Terminal;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Goes through the usual commands once, so that the launcher can archive the classes they load. */
public final class ClassArchiveTraining {
  private static final String PROGRAM =
      "class Echo { public static void main(String[] a) { System.out.println(1); } }";

  private ClassArchiveTraining() {}

  public static void main(String[] arguments) throws IOException {
    var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    var console =
        new Console(nowhere, new Terminal(true, true, 80), nowhere, new Terminal(true, true, 80));
    try (var workspace = Workspace.createIn(Path.of(System.getProperty("java.io.tmpdir")))) {
      Path problem = workspace.newFolder();
      Files.writeString(
          problem.resolve("problem.yaml"),
          "problem_format_version: 2025-09\nname: Echo\nuuid: 0\nlimits: {time_limit: 2}\n");
      Files.writeString(problem.resolve("judge.yaml"), "memory_limit: 128m\n");
      Path tests = Files.createDirectories(problem.resolve("data/secret"));
      for (String file : List.of("1.in", "1.ans", "2.in", "2.ans")) {
        Files.writeString(tests.resolve(file), file.charAt(0) + "\n");
      }
      String source = Files.writeString(workspace.root().resolve("Echo.java"), PROGRAM).toString();
      WarmUp.start(true);
      JudgeCommand.run(console, Cache.defaultRoot(), "--help");
      for (String option : List.of("--no-cache", "--json")) {
        JudgeCommand.run(console, Cache.defaultRoot(), "grade", option, problem.toString(), source);
      }
      Path languages =
          Files.writeString(
              workspace.newPath(),
              "shell: {extensions: [sh], compile: 'sh -n {main}', run: 'sh {main}'}");
      Path script = Files.writeString(workspace.root().resolve("echo.sh"), "echo 1");
      JudgeCommand.run(
          console,
          Cache.defaultRoot(),
          "grade",
          "--no-cache",
          "--languages",
          languages.toString(),
          tests.toString(),
          script.toString());
    }
  }
}
