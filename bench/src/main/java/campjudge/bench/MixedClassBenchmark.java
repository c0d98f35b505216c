package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A class in which some programs are heavy, too slow or wrong, on the problem of {@code class} with
 * eight small tests and two large ones. Each side must give every test its expected verdict.
 */
record MixedClassBenchmark(String name, String description, List<Style> styles)
    implements Benchmark {
  /** A program, how many students hand it in, and its verdict on each size of test. */
  record Style(String program, int students, String onSmall, String onLarge) {
    List<String> verdicts() {
      List<String> verdicts = new ArrayList<>(Collections.nCopies(SMALL_TESTS, onSmall));
      verdicts.addAll(Collections.nCopies(LARGE_TESTS, onLarge));
      return verdicts;
    }
  }

  private static final int SMALL_TESTS = 8;
  private static final int LARGE_TESTS = 2;
  private static final int LIMIT_SECONDS = 1;

  static final MixedClassBenchmark JAVA =
      new MixedClassBenchmark(
          "java-class",
          "16 Java programs × 10 tests, a quarter heavy and a quarter too slow on 2",
          List.of(
              new Style("class/ReaderSplit.java", 2, "AC", "AC"),
              new Style("class/RawBytes.java", 2, "AC", "AC"),
              new Style("class/TokenizerQuickSort.java", 2, "AC", "AC"),
              new Style("languages/Distinct.java", 2, "AC", "AC"),
              new Style("mixed/Precomputed.java", 2, "AC", "AC"),
              new Style("mixed/BoxedSort.java", 2, "AC", "AC"),
              new Style("class/BubbleSort.java", 2, "AC", "TLE"),
              new Style("mixed/ListContains.java", 2, "AC", "TLE")));

  static final MixedClassBenchmark CPP =
      new MixedClassBenchmark(
          "cpp-class",
          "24 C++ programs × 10 tests, a quarter too slow on 2 and a quarter wrong",
          List.of(
              new Style("mixed/sorted.cpp", 4, "AC", "AC"),
              new Style("mixed/marks.cpp", 4, "AC", "AC"),
              new Style("languages/distinct.cpp", 4, "AC", "AC"),
              new Style("mixed/bubble.cpp", 6, "AC", "TLE"),
              new Style("mixed/overflow.cpp", 3, "AC", "WA"),
              new Style("mixed/falling.cpp", 3, "WA", "WA")));

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                SMALL_TESTS + LARGE_TESTS,
                (number, input, answer) ->
                    ClassBenchmark.writeTest(
                        number, number <= SMALL_TESTS ? number : 20_000, input, answer));
    List<Style> students = new ArrayList<>();
    styles.forEach(style -> students.addAll(Collections.nCopies(style.students(), style)));
    Collections.shuffle(students, new Random(1));
    List<Path> submissions = new ArrayList<>();
    for (Style student : students) {
      submissions.add(ownCopy(rig.workspace(), student.program(), submissions.size()));
    }
    List<List<String>> expected = students.stream().map(Style::verdicts).toList();

    rig.warmUp(problem, List.of(rig.workspace().program(styles.get(0).program())));
    Timing.Work ours =
        () ->
            require(
                "the judge",
                expected,
                rig.judge()
                    .grade(problem, submissions, "--time-limit", LIMIT_SECONDS + "s")
                    .verdicts());
    Timing.Work plain =
        () ->
            require(
                "the plain loop",
                expected,
                rig.plainLoop().verdicts(problem, submissions, LIMIT_SECONDS));
    return List.of(
        Row.speedUp(
            description + ", against the plain loop",
            rig.timing().alternate(Timing.wallTimeOf(ours), Timing.wallTimeOf(plain))));
  }

  /** No two copies have the same text or compile to the same files. */
  private static Path ownCopy(Workspace workspace, String program, int student) throws IOException {
    Path source = workspace.program(program);
    String mark = program.endsWith(".java") ? "class Student%d {}\n" : "int student%d;\n";
    return Files.writeString(
        workspace.newFolder().resolve(source.getFileName()),
        Files.readString(source) + mark.formatted(student));
  }

  private static void require(String side, List<List<String>> expected, List<List<String>> given) {
    if (!given.equals(expected)) {
      throw new BenchmarkFailure(side + " gave\n" + given + "\ninstead of\n" + expected);
    }
  }
}
