package campjudge.bench;

import java.io.IOException;
import java.util.List;

/** One workload and its measurement. To add one, implement this and list it in {@link Bench}. */
interface Benchmark {
  String name();

  /** Throws {@link BenchmarkFailure} rather than report the speed of a wrong verdict. */
  List<Row> run(Rig rig) throws IOException, InterruptedException;
}
