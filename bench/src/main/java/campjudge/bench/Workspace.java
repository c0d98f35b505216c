package campjudge.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the programs in {@code bench/workloads}, and writes problems into a temporary folder. */
record Workspace(Path workloads, Path scratch) {
  interface TestWriter {
    void write(int number, Writer input, Writer answer) throws IOException;
  }

  /** The source files of one workload, in name order. */
  List<Path> programs(String workload) throws IOException {
    return files(workloads.resolve(workload)).stream()
        .filter(file -> extension(file).equals("java"))
        .toList();
  }

  static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  static String extension(Path file) {
    String name = file.getFileName().toString();
    return name.substring(name.lastIndexOf('.') + 1);
  }

  Path newFolder() throws IOException {
    return Files.createTempDirectory(scratch, "folder");
  }

  Path program(String path) {
    return workloads.resolve(path);
  }

  /** Writes a new problem whose tests are numbered from 1. */
  BareFolder writeProblem(int testCount, TestWriter writer) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "problem");
    List<BareFolder.Test> tests = new ArrayList<>();
    for (int number = 1; number <= testCount; number++) {
      var test =
          new BareFolder.Test(folder.resolve(number + ".in"), folder.resolve(number + ".out"));
      try (Writer input = Files.newBufferedWriter(test.input());
          Writer answer = Files.newBufferedWriter(test.answer())) {
        writer.write(number, input, answer);
      }
      tests.add(test);
    }
    return new BareFolder(folder, List.copyOf(tests));
  }
}
