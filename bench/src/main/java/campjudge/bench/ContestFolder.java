package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * A contest of four problems with 20 tests each, in which no two submissions have the same text.
 */
record ContestFolder(Path path, List<Part> parts) {
  /** A problem, and the class's programs for it under their own names. */
  record Part(BareFolder problem, List<Path> submissions) {}

  static final int PROBLEMS = 4;
  static final int TESTS = 20;

  static ContestFolder write(Workspace workspace, int students, List<Path> programs)
      throws IOException {
    Path root = Files.createTempDirectory(workspace.scratch(), "contest");
    List<Part> parts = new ArrayList<>();
    for (int number = 0; number < PROBLEMS; number++) {
      long seed = 1000L * number;
      BareFolder problem =
          workspace.writeProblem(
              TESTS,
              (test, input, answer) -> ClassBenchmark.writeTest(seed + test, test, input, answer));
      Path copy = Files.createDirectories(root.resolve("problems/p" + number));
      for (BareFolder.Test test : problem.tests()) {
        Files.copy(test.input(), copy.resolve(test.input().getFileName()));
        Files.copy(test.answer(), copy.resolve(test.answer().getFileName()));
      }
      List<Path> submissions = new ArrayList<>();
      for (int student = 0; student < students; student++) {
        Path program = programs.get((student + 7 * number) % programs.size());
        String name = program.getFileName().toString();
        String text = Files.readString(program) + "// " + student + " " + number + "\n";
        Files.writeString(
            Files.createDirectories(root.resolve("submissions/s" + student))
                .resolve("p" + number + name.substring(name.indexOf('.'))),
            text);
        submissions.add(program);
      }
      parts.add(new Part(problem, submissions));
    }
    return new ContestFolder(root, parts);
  }

  /**
   * Grades it with a judge heap of 512 MB, and fails the benchmark unless everyone has full marks.
   */
  void grade(Judge judge, String... options) throws IOException, InterruptedException {
    judge
        .withJavaOptions("-Xmx512m")
        .contest(path, parts.get(0).submissions().size(), 100 * PROBLEMS, options);
  }
}
