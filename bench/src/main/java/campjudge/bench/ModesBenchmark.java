package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;

/**
 * Each comparison mode on 100 MB of right output, spelt as unlike the answer as the mode allows. It
 * times the comparison alone, in a cold JVM, reading both files included.
 */
final class ModesBenchmark implements Benchmark {
  private static final long BYTES = 100_000_000;

  /** How the output and the answer spell each random number, and the modes that accept that. */
  private record Shape(
      String name, LongFunction<String> output, LongFunction<String> answer, List<String> modes) {}

  private static final Shape EQUAL =
      new Shape(
          "equal files",
          n -> n + "\n",
          n -> n + "\n",
          List.of("exact", "lines", "tokens", "float 1e-6", "ncmp", "rcmp6", "uncmp"));

  /** The modes that are also timed once the answer is known to be well formed. */
  private static final List<String> AGAIN = List.of("exact", "float 1e-6", "ncmp", "rcmp6");

  private static final List<Shape> SHAPES =
      List.of(
          EQUAL,
          new Shape(
              "every line ends in CRLF",
              n -> n + "\r\n",
              n -> n + "\n",
              List.of("lines", "strict", "tokens", "lcmp")),
          new Shape("every separator differs", n -> n + " ", n -> n + "\n", List.of("tokens")),
          new Shape(
              "single digits, every separator differs",
              n -> n % 10 + " ",
              n -> n % 10 + "\n",
              List.of("tokens")),
          new Shape(
              "every number differs",
              n -> n / 1000 + "." + (1000 + n % 1000) + "0004\n",
              n -> n / 1000 + "." + (1000 + n % 1000) + "00\n",
              List.of("float 1e-6", "rcmp6")));

  @Override
  public String name() {
    return "modes";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    // This builds the jar that is timed.
    rig.judge().succeed(List.of("--version"));
    Path output = rig.workspace().scratch().resolve("output");
    Path answer = rig.workspace().scratch().resolve("answer");
    List<Row> rows = new ArrayList<>();
    for (Shape shape : SHAPES) {
      write(shape, output, answer);
      for (String mode : shape.modes()) {
        rows.add(measure(rig, mode, shape.name(), output, answer, 1));
        if (shape.equals(EQUAL) && AGAIN.contains(mode)) {
          rows.add(measure(rig, mode, "equal files, the answer seen before", output, answer, 2));
        }
      }
    }
    return rows;
  }

  /** Times the last of some comparisons against one answer. */
  private static Row measure(
      Rig rig, String mode, String shape, Path output, Path answer, int comparisons)
      throws IOException, InterruptedException {
    ProcessBuilder timer =
        rig.withJudgeClasses(
            "compare/TimeComparison.java",
            mode,
            output.toString(),
            answer.toString(),
            String.valueOf(comparisons));
    Duration time =
        rig.timing()
            .repeat(
                () ->
                    Duration.ofNanos(
                        Long.parseLong(new String(Commands.output(timer), UTF_8).strip())));
    return Row.withoutBaseline(
        "`" + mode + "`: " + shape, time, BYTES * 1000 / time.toNanos() + " MB/s");
  }

  private static void write(Shape shape, Path output, Path answer) throws IOException {
    var random = new SplittableRandom(1);
    try (Writer got = Files.newBufferedWriter(output);
        Writer wanted = Files.newBufferedWriter(answer)) {
      for (long written = 0; written < BYTES; ) {
        // From one digit to nine, so that no branch predictor learns the length.
        long number = random.nextLong(1L << random.nextInt(3, 30));
        String text = shape.output().apply(number);
        got.write(text);
        wanted.write(shape.answer().apply(number));
        written += text.length();
      }
    }
  }
}
