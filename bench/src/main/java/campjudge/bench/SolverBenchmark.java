package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The reference solver against both classic methods: warm, and then as submissions. */
final class SolverBenchmark implements Benchmark {
  private static final List<String> CLASSICS = List.of("RowOrder", "FewestCandidates");
  private static final int GRIDS_PER_BAND = 2000;
  private static final int GRADED_PER_BAND = 10;
  private static final int GRADED_FOR_CLASSICS = 3;

  @Override
  public String name() {
    return "solver";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    var reference =
        new WarmProgram(referenceOf(rig), "targetsudoku.Main", rig.workspace().scratch());
    List<Row> rows = new ArrayList<>(warm(rig, reference));
    var random = new Random(4);
    for (int[] band : new int[][] {{0, 8}, {9, 16}, {17, 23}, {24, 30}, {31, 40}}) {
      List<String> grids =
          IntStream.range(0, GRIDS_PER_BAND)
              .mapToObj(
                  i -> {
                    int givens = random.nextInt(band[0], band[1] + 1);
                    return Grids.asInput(
                        i % 2 == 0
                            ? Grids.solvable(random, givens)
                            : Grids.scattered(random, givens));
                  })
              .toList();
      rows.add(
          graded(
              rig,
              reference,
              "the "
                  + GRADED_PER_BAND
                  + " hardest of "
                  + GRIDS_PER_BAND
                  + " grids of "
                  + band[0]
                  + "–"
                  + band[1]
                  + " givens",
              hardest(reference, grids)));
    }
    List<String> hunted =
        Files.readAllLines(rig.workspace().program("solver/hard-grids.txt")).stream()
            .filter(line -> !line.startsWith("#"))
            .map(line -> Grids.asInput(line.chars().map(digit -> digit - '0').toArray()))
            .toList();
    rows.add(graded(rig, reference, hunted.size() + " grids bred to be hard", hunted));
    return rows;
  }

  /** Grids of 30, 26 and 24 givens in the contest's proportions. */
  private static List<Row> warm(Rig rig, WarmProgram reference)
      throws IOException, InterruptedException {
    var random = new Random(2009);
    List<String> grids =
        IntStream.range(0, 40)
            .mapToObj(
                i -> Grids.asInput(Grids.solvable(random, i % 5 < 2 ? 30 : i % 5 < 4 ? 26 : 24)))
            .toList();
    for (int round = 0; round < 200; round++) {
      solveAll(reference, grids);
    }
    List<Row> rows = new ArrayList<>();
    for (String name : CLASSICS) {
      var classic = new WarmProgram(classicOf(rig, name), name, rig.workspace().scratch());
      if (!solveAll(classic, grids).equals(solveAll(reference, grids))) {
        throw new BenchmarkFailure(name + " and the reference disagree");
      }
      rows.add(
          Row.speedUp(
              "warm, 40 contest-level grids, against " + name,
              rig.timing()
                  .alternate(
                      Timing.wallTimeOf(() -> solveAll(reference, grids)),
                      Timing.wallTimeOf(() -> solveAll(classic, grids)))));
    }
    return rows;
  }

  private static List<String> solveAll(WarmProgram program, List<String> grids) throws IOException {
    List<String> answers = new ArrayList<>();
    for (String grid : grids) {
      answers.add(program.run(grid));
    }
    return answers;
  }

  private static List<String> hardest(WarmProgram reference, List<String> grids)
      throws IOException, InterruptedException {
    record Timed(String grid, Duration time) {}
    List<Timed> times = new ArrayList<>();
    for (String grid : grids) {
      times.add(new Timed(grid, Timing.wallTimeOf(() -> reference.run(grid)).measure()));
    }
    return times.stream()
        .sorted(Comparator.comparing(Timed::time).reversed())
        .limit(GRADED_PER_BAND)
        .map(Timed::grid)
        .toList();
  }

  private static Row graded(Rig rig, WarmProgram reference, String what, List<String> grids)
      throws IOException, InterruptedException {
    Workspace.TestWriter writer =
        (number, input, answer) -> {
          input.write(grids.get(number - 1));
          answer.write(reference.run(grids.get(number - 1)));
        };
    Report ours =
        rig.judge()
            .grade(
                rig.workspace().writeProblem(grids.size(), writer),
                List.of(referenceOf(rig)),
                "--time-limit",
                "10s")
            .require("AC");
    List<String> classics = new ArrayList<>();
    for (String name : CLASSICS) {
      Report theirs =
          rig.judge()
              .grade(
                  rig.workspace().writeProblem(GRADED_FOR_CLASSICS, writer),
                  List.of(classicOf(rig, name)),
                  "--time-limit",
                  "1s");
      classics.add(name + " " + slowest(theirs));
    }
    return new Row(
        "most CPU time as a submission, on " + what,
        slowest(ours),
        String.join(", ", classics),
        "classics on the first " + GRADED_FOR_CLASSICS);
  }

  private static String slowest(Report report) {
    return report.tests().anyMatch(test -> test.verdict().equals("TLE"))
        ? "over 1 s"
        : report.tests().mapToLong(Report.Test::cpuMs).max().orElseThrow() + " ms";
  }

  private static Path referenceOf(Rig rig) {
    return rig.workspace().program("../../reference-solution/src/main/java");
  }

  private static Path classicOf(Rig rig, String name) {
    return rig.workspace()
        .program("../../problems/target-sudoku/submissions/accepted/" + name + ".java");
  }
}
