package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.message.Catalogue;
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

  /** Compiled as C is, but with no tool that a machine may lack. */
  private static final String LANGUAGE =
      "shell: {extensions: [sh], compile: 'cp {main} {program}', run: 'sh {program}'}";

  private ClassArchiveTraining() {}

  public static void main(String[] arguments) throws IOException {
    WarmUp.start(true);
    var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    var terminal = new Terminal(true, true, 80, Catalogue.ENGLISH);
    var console = new Console(nowhere, terminal, nowhere, terminal);
    try (var workspace = Workspace.createIn(Path.of(System.getProperty("java.io.tmpdir")))) {
      JudgeCommand.run(console, Cache.defaultRoot(), "--help");
      JudgeCommand.run(console, Cache.defaultRoot(), "--help", "--lang", "zh");
      for (List<String> command : gradings(workspace.newFolder())) {
        JudgeCommand.run(console, Cache.defaultRoot(), command.toArray(String[]::new));
      }
    }
    Main.main(new String[] {"--version"});
  }

  /** Command lines that each pass one test and fail another, on files that are made in a folder. */
  static List<List<String>> gradings(Path folder) throws IOException {
    Path icpc = folder.resolve("icpc");
    writeTests(icpc.resolve("data/secret"), "ans");
    Files.writeString(
        icpc.resolve("problem.yaml"),
        "problem_format_version: 2025-09\nname: Echo\nuuid: 0\nlimits: {time_limit: 2}\n");
    Files.writeString(icpc.resolve("judge.yaml"), "memory_limit: 128m\n");
    String bare = writeTests(folder.resolve("bare"), "out").toString();
    String java = Files.writeString(folder.resolve("Echo.java"), PROGRAM).toString();
    String script = Files.writeString(folder.resolve("echo.sh"), "echo 1").toString();
    String languages = Files.writeString(folder.resolve("languages.yaml"), LANGUAGE).toString();
    return List.of(
        List.of("grade", "--no-cache", icpc.toString(), java),
        List.of("grade", "--json", icpc.toString(), java),
        List.of("grade", "--no-cache", "--languages", languages, bare, script),
        List.of("grade", "--json", "--languages", languages, bare, script));
  }

  private static Path writeTests(Path folder, String answerExtension) throws IOException {
    Files.createDirectories(folder);
    for (String test : List.of("1", "2")) {
      Files.writeString(folder.resolve(test + ".in"), test + "\n");
      Files.writeString(folder.resolve(test + "." + answerExtension), test + "\n");
    }
    return folder;
  }
}
