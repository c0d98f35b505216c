package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One submission in each language, on many small tests and on a few large ones. */
final class LanguagesBenchmark implements Benchmark {
  private static final List<String> PROGRAMS =
      List.of("Distinct.java", "distinct.c", "distinct.cpp", "distinct.py");

  @Override
  public String name() {
    return "languages";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder small = rig.workspace().writeProblem(20, ClassBenchmark::writeTest);
    BareFolder large =
        rig.workspace()
            .writeProblem(
                10,
                (number, input, answer) ->
                    ClassBenchmark.writeTest(number, 100_000, input, answer));
    List<Row> rows = new ArrayList<>();
    for (String name : PROGRAMS) {
      List<Path> program = List.of(rig.workspace().program("languages/" + name));
      rows.add(Row.speedUp("`" + name + "` × 20 small tests", rig.race(small, program)));
      rows.add(
          Row.speedUp("`" + name + "` × 10 tests of 500,000 numbers", rig.race(large, program)));
    }
    return rows;
  }
}
