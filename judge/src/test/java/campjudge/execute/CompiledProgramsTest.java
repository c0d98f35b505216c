package campjudge.execute;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Languages;
import campjudge.language.Source;
import campjudge.language.java.JavaLanguage;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompiledProgramsTest {
  @TempDir Path folder;

  @Test
  void onlyProgramsInUseAndTheLastFewKeepTheirFiles() throws Exception {
    var judge = new Judge(folder);
    try (var workspace = Workspace.createIn(judge.temporary())) {
      var host = new Host(workspace, new Cache(judge.cache(), Cache.DEFAULT_MAX_BYTES));
      try (var languages =
              new Languages(
                  List.of(
                      new JavaLanguage(
                          host,
                          Path.of(System.getProperty("java.home")),
                          List.of(),
                          Compilation.TIME_LIMIT_MS)));
          var machine = new LocalExecutor(host, languages, 1, false)) {
        var programs = new CompiledPrograms(host, languages, false, 2);
        try (var first =
            new QuickRunner(
                host, machine, programs.borrow(printer(host, 0)), JudgedLimits.TOOL, false)) {
          for (int number = 1; number <= 5; number++) {
            programs.borrow(printer(host, number)).close();
          }
          assertEquals(List.of("P0.class", "P5.class"), classesIn(workspace));
          assertEquals("0", Files.readString(first.run(List.of(), new byte[0]).output()));
        }
        try (var again =
            new QuickRunner(
                host, machine, programs.borrow(printer(host, 1)), JudgedLimits.TOOL, false)) {
          assertEquals("1", Files.readString(again.run(List.of(), new byte[0]).output()));
        }
      }
    }
  }

  private static Source printer(Host host, int number) throws IOException {
    String text =
        "class P%d { public static void main(String[] a) { System.out.print(%d); } }"
            .formatted(number, number);
    return new Source(
        "java", List.of(new Source.Part("P.java", host.blobs().add(text.getBytes(UTF_8)))));
  }

  private static List<String> classesIn(Workspace workspace) throws IOException {
    try (Stream<Path> files = Files.walk(workspace.root())) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".class"))
          .sorted()
          .toList();
    }
  }
}
