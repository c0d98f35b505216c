package campjudge.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Copy detection for a large class. It times the whole of {@code judge contest} on a graded contest
 * in which one source has changed, so that every program is compared again and few are run.
 */
final class CopiesBenchmark implements Benchmark {
  private static final int STUDENTS = 500;
  private static final int PROBLEMS = 4;
  private static final int FUNCTIONS = 8;
  private static final int STATEMENTS = 10;

  /** One student in so many copies from the one before. */
  private static final int COPIER = 25;

  private record Pair(String problem, Set<String> contestants) {}

  private record Ranked(double score) {}

  private record Result(List<Ranked> ranking, Set<Pair> similar) {}

  @Override
  public String name() {
    return "copies";
  }

  @Override
  public List<Row> run(Rig rig) throws IOException, InterruptedException {
    Path contest = rig.workspace().newFolder();
    Set<Pair> planted = write(contest);
    Judge judge = rig.judge().withJavaOptions("-Xmx512m");
    Timing.Trial grade = Timing.wallTimeOf(() -> grade(judge, contest, planted));
    grade.measure();
    Timing.Trial afterChange =
        () -> {
          Path source = contest.resolve("submissions/s0/p0.c");
          Files.writeString(source, "// changed\n", StandardOpenOption.APPEND);
          return grade.measure();
        };
    return List.of(
        Row.of(
            "500 students × 4 programs compared again, against nothing to compare",
            rig.timing().alternate(afterChange, grade),
            "all " + planted.size() + " copies found, and no other pair"));
  }

  private static void grade(Judge judge, Path contest, Set<Pair> planted)
      throws IOException, InterruptedException {
    Result result = judge.json(List.of("contest", "--json", contest.toString()), Result.class);
    if (result.ranking().stream().filter(row -> row.score() == 100 * PROBLEMS).count()
        != STUDENTS) {
      throw new BenchmarkFailure("not every student got full marks: " + result.ranking());
    }
    if (!planted.equals(result.similar())) {
      throw new BenchmarkFailure("the pairs are not the planted ones: " + result.similar());
    }
  }

  /** Writes the contest, and returns the copies in it. */
  private static Set<Pair> write(Path contest) throws IOException {
    Set<Pair> planted = new HashSet<>();
    for (int number = 0; number < PROBLEMS; number++) {
      String problem = "p" + number;
      Path tests = Files.createDirectories(contest.resolve("problems/" + problem));
      Files.writeString(tests.resolve("1.in"), "7\n");
      Files.writeString(tests.resolve("1.out"), "7\n");
      for (int student = 0; student < STUDENTS; student++) {
        int author = student % COPIER == number + 1 ? student - 1 : student;
        if (author != student) {
          planted.add(new Pair(problem, Set.of("s" + author, "s" + student)));
        }
        Path folder = Files.createDirectories(contest.resolve("submissions/s" + student));
        Files.writeString(
            folder.resolve(problem + ".c"), program(number * STUDENTS + author, student));
      }
    }
    return planted;
  }

  /**
   * About 120 lines of C that echo a number. The first function is a template that everybody has.
   * The seed chooses the others, and the student their names and order.
   */
  private static String program(int seed, int student) {
    var random = new Random(seed * 7919L + 1);
    List<String> functions = new ArrayList<>();
    var calls = new StringBuilder();
    for (int i = 0; i < FUNCTIONS; i++) {
      functions.add(function("@f" + i, i == 0 ? new Random(0) : random));
      calls.append("  if (n < 0) n = @f" + i + "(n, n, n, n);\n");
    }
    Collections.shuffle(functions, new Random(student));
    return """
        #include <stdio.h>
        int @t[256];
        %sint main(void) {
          int n;
          if (scanf("%%d", &n) != 1) return 1;
        %s  printf("%%d\\n", n);
        }
        """
        .formatted(String.join("", functions), calls)
        .replace("@", "s" + student + "_");
  }

  private static String function(String name, Random random) {
    var text = new StringBuilder("int " + name + "(int @0, int @1, int @2, int @3) {\n");
    for (int i = 0; i < STATEMENTS; i++) {
      text.append("  @" + random.nextInt(4) + " =");
      for (int term = 0; term < 4; term++) {
        String variable = "@" + random.nextInt(4);
        text.append(random.nextBoolean() ? " " + variable : " @t[" + variable + "]");
        text.append(term < 3 ? " " + "+-*^|&".charAt(random.nextInt(6)) : ";\n");
      }
    }
    return text.append("  return @0;\n}\n").toString();
  }
}
