package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** The command behind {@code bench/run}: runs benchmarks and prints one Markdown table. */
public final class Bench {
  private static final List<Benchmark> ALL =
      List.of(
          new StartUpBenchmark(),
          new ClassBenchmark(),
          MixedClassBenchmark.JAVA,
          MixedClassBenchmark.CPP,
          new HeavyBenchmark(),
          new CompareBenchmark(),
          new ModesBenchmark(),
          new LanguagesBenchmark(),
          new TasksBenchmark("more-languages", Tasks::languages),
          new TasksBenchmark("kinds", Tasks::kinds),
          new SizeBenchmark(),
          new InteractionBenchmark(),
          new SettingBenchmark(),
          new SolverBenchmark(),
          new ContestBenchmark(),
          new ScaleBenchmark(),
          new CopiesBenchmark(),
          new StressBenchmark(),
          new ClusterBenchmark(),
          new WatchBenchmark(),
          new ServerBenchmark(),
          new BurstBenchmark(),
          new SteadyBenchmark(),
          new EnduranceBenchmark());

  private Bench() {}

  public static void main(String[] args) throws InterruptedException {
    Options options;
    try {
      options = Options.parse(List.of(args), ALL);
    } catch (IllegalArgumentException e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(2);
      return;
    }
    try {
      run(options);
    } catch (IOException | BenchmarkFailure e) {
      System.err.println("bench: " + e.getMessage());
      System.exit(1);
    }
  }

  private static void run(Options options) throws IOException, InterruptedException {
    Path root = Path.of(System.getProperty("bench.root"));
    Path scratch = Path.of(System.getProperty("bench.scratch"));
    System.out.printf(
        Locale.ROOT,
        "%s; %s. Each figure is the median of %d.%n%n",
        Hardware.describe(),
        options.jdk().describe(),
        options.repeats());
    System.out.println("| Benchmark | Measure | Camp Judge | Baseline | Result |");
    System.out.println("|---|---|--:|--:|---|");
    for (Benchmark benchmark : options.benchmarks()) {
      Rig rig =
          new Rig(
              new Workspace(root.resolve("bench/workloads"), scratch),
              new Judge(root.resolve("bin/judge"), options.jdk(), scratch.resolve("cache")),
              options
                  .against()
                  .map(other -> new Judge(other, options.jdk(), scratch.resolve("other-cache"))),
              new PlainLoop(options.jdk(), scratch),
              new Timing(options.repeats()));
      for (Row row : benchmark.run(rig)) {
        System.out.printf(
            "| `%s` | %s | %s | %s | %s |%n",
            benchmark.name(), row.measure(), row.judge(), row.baseline(), row.result());
      }
    }
  }
}
