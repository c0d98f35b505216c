package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A whole class of light Java beside the plain loop, and the same command run again. */
final class ContestBenchmark implements Benchmark {
  private static final int STUDENTS = 60;

  @Override
  public String name() {
    return "contest";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    List<Path> programs = rig.workspace().programs("class");
    ContestFolder.write(rig.workspace(), 1, programs).grade(rig.judge());
    var contest = ContestFolder.write(rig.workspace(), STUDENTS, programs);
    Timing.Medians wall =
        rig.timing()
            .alternate(
                Timing.wallTimeOf(() -> contest.grade(rig.judge(), "--no-cache")),
                Timing.wallTimeOf(
                    () -> {
                      for (ContestFolder.Part part : contest.parts()) {
                        rig.plainLoop().grade(part.problem(), part.submissions());
                      }
                    }));
    return List.of(
        Row.speedUp(
            "wall time for "
                + STUDENTS
                + " students × 4 problems × 20 tests, against the plain loop",
            wall),
        Row.withoutBaseline(
            "wall time for an unchanged rerun",
            rig.timing().repeat(Timing.wallTimeOf(() -> contest.grade(rig.judge()))),
            "reports included"));
  }
}
