package campjudge.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Times a save of changed text to the first verdict that {@code judge grade --watch} prints. */
final class WatchBenchmark implements Benchmark {
  private static final int TESTS = 20;
  private static final int SAVES = 20;
  private static final int FAILING_TEST = 17;

  /** Before the first save, and then between a report and the next save. */
  private static final Duration READING = Duration.ofSeconds(3);

  private static final Duration TYPING = Duration.ofMillis(300);

  private static final String SOURCE =
      """
      import java.util.*;

      public class Main {
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          int n = in.nextInt();
          List<Long> values = new ArrayList<>();
          for (int i = 0; i < n; i++) values.add(in.nextLong());
          long sum = 0;
          for (long value : values) sum += value;
          System.out.println(n == FAILING ? -VERSION : sum);
        }
      }
      """;

  @Override
  public String name() {
    return "watch";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    BareFolder problem =
        rig.workspace()
            .writeProblem(
                TESTS,
                (number, input, answer) -> {
                  input.write(number + "\n" + "7\n".repeat(number));
                  answer.write(7 * number + "\n");
                });
    Path source =
        Files.createTempDirectory(rig.workspace().scratch(), "watch").resolve("Main.java");
    save(source, 1);
    // The hardest start: the first result comes from the cache, which warms nothing.
    rig.judge().grade(problem, List.of(source)).require("WA");
    List<String> arguments =
        List.of("grade", "--watch", problem.path().toString(), source.toString());
    Process watch = rig.judge().command(arguments).start();
    List<Duration> times = new ArrayList<>();
    try (BufferedReader output = watch.inputReader(StandardCharsets.UTF_8)) {
      for (int version = 2; version < 2 + SAVES; version++) {
        Commands.awaitLine(output, TESTS + " tests");
        Thread.sleep((times.isEmpty() ? READING : TYPING).toMillis());
        long start = System.nanoTime();
        save(source, version);
        String verdict = Commands.awaitLine(output, " on test ");
        times.add(Duration.ofNanos(System.nanoTime() - start));
        if (!verdict.startsWith("WA on test " + FAILING_TEST) || !verdict.endsWith("-" + version)) {
          throw new BenchmarkFailure("not the verdict of save " + version + ": " + verdict);
        }
      }
    } finally {
      watch.destroy();
      watch.waitFor();
    }
    String measure = " of " + SAVES + " Java saves, to the first verdict";
    return List.of(
        Row.withoutBaseline("median" + measure, Timing.median(times), "target 0.200 s"),
        Row.withoutBaseline("worst" + measure, Collections.max(times), "target 0.200 s"));
  }

  private static void save(Path source, int version) throws IOException {
    Files.writeString(
        source,
        SOURCE
            .replace("FAILING", Integer.toString(FAILING_TEST))
            .replace("VERSION", Integer.toString(version)));
  }
}
