package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Ten times the students. The programs are in C, so that the judge's own growth is not hidden. */
final class ScaleBenchmark implements Benchmark {
  @Override
  public String name() {
    return "scale";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    List<Path> programs = List.of(rig.workspace().program("languages/distinct.c"));
    ContestFolder.write(rig.workspace(), 1, programs).grade(rig.judge());
    var small = ContestFolder.write(rig.workspace(), 60, programs);
    var large = ContestFolder.write(rig.workspace(), 600, programs);
    Timing.Medians wall =
        rig.timing()
            .alternate(
                Timing.wallTimeOf(() -> large.grade(rig.judge(), "--no-cache")),
                Timing.wallTimeOf(() -> small.grade(rig.judge(), "--no-cache")));
    return List.of(
        Row.of(
            "wall time for 600 students in C, against 60, in a 512 MB heap",
            wall,
            String.format(Locale.ROOT, "%.1f× as long", 1 / wall.baselineOverJudge())));
  }
}
