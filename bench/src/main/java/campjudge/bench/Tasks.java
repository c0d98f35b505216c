package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Writes a task of each kind and language. The plain loop compiles a manager or a validator only
 * once, untimed.
 */
record Tasks(Workspace workspace, PlainLoop loop, Task.Size size) {
  List<Task> kinds() throws IOException, InterruptedException {
    return List.of(grader(), outputOnly(), communication(), multiPass());
  }

  List<Task> languages() throws IOException {
    BareFolder problem = workspace.writeProblem(size.tests, size.distinct());
    List<Task> tasks = new ArrayList<>();
    for (String extension : List.of("pas", "pypy", "rs", "go")) {
      Path source = workspace.program("languages/distinct." + extension);
      tasks.add(
          task(
              "`" + source.getFileName() + "`",
              problem,
              source,
              () -> loop.grade(problem, List.of(source))));
    }
    return tasks;
  }

  private Task grader() throws IOException {
    BareFolder problem = workspace.writeProblem(size.tests, size.distinct());
    Files.writeString(problem.path().resolve("judge.yaml"), "grader: grader\n");
    Path folder = problem.path().resolve("grader");
    copy("kinds/grader/distinct.h", folder);
    Path grader = copy("kinds/grader/grader.cpp", folder);
    Path source = workspace.program("kinds/function.cpp");
    return task(
        "a C++ grader",
        problem,
        source,
        () ->
            loop.runAll(
                problem,
                List.of(() -> loop.compile(source, "-I" + folder, grader.toString())),
                PlainLoop::requireRight));
  }

  private Task outputOnly() throws IOException {
    BareFolder problem = workspace.writeProblem(size.tests, size.distinct());
    Files.writeString(problem.path().resolve("judge.yaml"), "type: output-only\n");
    Path outputs = workspace.newFolder();
    for (BareFolder.Test test : problem.tests()) {
      Files.copy(test.answer(), outputs.resolve(test.answer().getFileName()));
    }
    return new Task("output-only × " + size.description, problem, outputs, Optional.empty());
  }

  private Task communication() throws IOException, InterruptedException {
    Path root = workspace.newFolder();
    Files.writeString(
        root.resolve("task.yaml"),
        """
        {name: relay, title: Relay, time_limit: 10, memory_limit: 256, n_input: %d,
         infile: "", outfile: "", num_processes: 2, user_io: std_io}
        """
            .formatted(size.tests));
    String manager = binary(copy("kinds/manager.cpp", root.resolve("check")));
    Path fifos = workspace.newFolder();
    List<BareFolder.Test> tests = new ArrayList<>();
    for (int number = 0; number < size.tests; number++) {
      int exchanges = number + (size == Task.Size.SMALL ? 10 : 20_000);
      Path input = write(root.resolve("input/input" + number + ".txt"), exchanges + "\n");
      tests.add(
          new BareFolder.Test(input, write(root.resolve("output/output" + number + ".txt"), "")));
      Path own = Files.createDirectory(fifos.resolve(input.getFileName()));
      Commands.output(Commands.of(List.of("mkfifo", "a", "b", "c", "d")).directory(own.toFile()));
    }
    var problem = new BareFolder(root, tests);
    String script = "\"$0\" <b >a & \"$0\" <d >c & exec \"$1\" a b c d";
    return task(
        "communication with 2 copies",
        problem,
        workspace.program("native/echo.cpp"),
        (program, test) -> {
          byte[] score =
              Commands.output(
                  Commands.of(List.of("sh", "-c", script, program.command().get(0), manager))
                      .directory(fifos.resolve(test.input().getFileName()).toFile())
                      .redirectInput(test.input().toFile()));
          if (!new String(score, UTF_8).equals("1\n")) {
            throw new BenchmarkFailure("the manager refused " + program.name());
          }
          return "AC";
        });
  }

  private Task multiPass() throws IOException, InterruptedException {
    Path root = workspace.newFolder();
    Files.writeString(
        root.resolve("problem.yaml"),
        "problem_format_version: 2025-09\nname: Twice\nuuid: 0\ntype: multi-pass\nlimits: {time_limit: 10}\n");
    String validator = binary(copy("kinds/validator.cpp", root.resolve("output_validator")));
    List<BareFolder.Test> tests = new ArrayList<>();
    for (int number = 1; number <= size.tests; number++) {
      Path answer = write(root.resolve("data/secret/" + number + ".ans"), "");
      var test = new BareFolder.Test(answer.resolveSibling(number + ".in"), answer);
      try (Writer input = Files.newBufferedWriter(test.input())) {
        size.distinct().write(number, input.append("1\n"), Writer.nullWriter());
      }
      tests.add(test);
    }
    return task(
        "two passes",
        new BareFolder(root, tests),
        workspace.program("large/copy.c"),
        (program, test) -> {
          Path feedback = workspace.newFolder();
          Path output = feedback.resolve("output");
          for (Path input : List.of(test.input(), feedback.resolve("nextpass.in"))) {
            Commands.output(
                Commands.of(program.command())
                    .redirectInput(input.toFile())
                    .redirectOutput(output.toFile()));
            List<String> check =
                List.of(validator, input.toString(), test.answer().toString(), feedback.toString());
            Commands.output(Commands.of(check).redirectInput(output.toFile()), Set.of(42));
          }
          return "AC";
        });
  }

  private Task task(String kind, BareFolder problem, Path source, PlainLoop.TestRun run) {
    return task(
        kind,
        problem,
        source,
        () -> loop.runAll(problem, List.of(() -> loop.compile(source)), run));
  }

  private Task task(String kind, BareFolder problem, Path source, Timing.Work plain) {
    return new Task(kind + " × " + size.description, problem, source, Optional.of(plain));
  }

  private String binary(Path source) throws IOException, InterruptedException {
    return loop.compile(source).command().get(0);
  }

  private Path copy(String program, Path folder) throws IOException {
    Path source = workspace.program(program);
    return write(folder.resolve(source.getFileName()), Files.readString(source));
  }

  private static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
