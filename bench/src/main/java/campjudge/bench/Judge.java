package campjudge.bench;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs {@code bin/judge} as a user would, with a cache folder of its own. */
final class Judge {
  /** The statuses with which the judge has finished grading: all accepted, or not. */
  private static final Set<Integer> GRADED = Set.of(0, 1);

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  private final Path launcher;
  private final Jdk jdk;
  private final Path cache;
  private final String javaOptions;

  Judge(Path launcher, Jdk jdk, Path cache) {
    this(launcher, jdk, cache, "");
  }

  private Judge(Path launcher, Jdk jdk, Path cache, String javaOptions) {
    this.launcher = launcher;
    this.jdk = jdk;
    this.cache = cache;
    this.javaOptions = javaOptions;
  }

  /** The same judge, with options for its own JVM. */
  Judge withJavaOptions(String options) {
    return new Judge(launcher, jdk, cache, options);
  }

  Judge withCache(Path other) {
    return new Judge(launcher, jdk, other, javaOptions);
  }

  void succeed(List<String> arguments) throws IOException, InterruptedException {
    Commands.output(command(arguments));
  }

  ProcessBuilder command(List<String> arguments) {
    ProcessBuilder command =
        Commands.of(Stream.concat(Stream.of(launcher.toString()), arguments.stream()).toList());
    command.environment().put("LC_ALL", "C.UTF-8");
    command.environment().put("JAVA_HOME", jdk.home().toString());
    command.environment().put("XDG_CACHE_HOME", cache.toString());
    command.environment().put("JUDGE_JAVA_OPTS", javaOptions);
    return command;
  }

  <T> T json(List<String> arguments, Class<T> type) throws IOException, InterruptedException {
    return JSON.readValue(Commands.output(command(arguments), GRADED), type);
  }

  /** Grades a contest folder, and fails the benchmark unless every student has full marks. */
  void contest(Path folder, int students, int fullMarks, String... options)
      throws IOException, InterruptedException {
    record Row(double score) {}
    record Ranking(List<Row> ranking) {}
    List<String> arguments = new ArrayList<>(List.of("contest", "--json", folder.toString()));
    arguments.addAll(List.of(options));
    List<Row> rows = json(arguments, Ranking.class).ranking();
    if (rows.size() != students || rows.stream().anyMatch(row -> row.score() != fullMarks)) {
      throw new BenchmarkFailure("not every student got full marks: " + rows);
    }
  }

  /** Grades with {@code --no-cache}. The first call also builds the judge and its Java runtime. */
  Report grade(BareFolder problem, List<Path> submissions, String... options)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(List.of("grade", "--no-cache", "--json"));
    arguments.addAll(List.of(options));
    arguments.add(problem.path().toString());
    submissions.forEach(submission -> arguments.add(submission.toString()));
    Report report = json(arguments, Report.class);
    long expected = (long) submissions.size() * problem.tests().size();
    if (report.tests().filter(Report.Test::ran).count() != expected) {
      throw new BenchmarkFailure("the judge did not run all " + expected + " tests: " + report);
    }
    return report;
  }
}
