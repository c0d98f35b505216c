package campjudge.testing;

import java.io.IOException;
import java.nio.file.Path;

/** Small problems of the kinds that are not one run on one input. The secret number is 21. */
public final class KindsOfTask {
  /** Tells the first copy the number, passes its reply to the second, and wants it doubled. */
  public static final String MANAGER =
      """
      #include <cstdio>
      #include <cstdlib>
      int main(int, char **argv) {
        int n, said;
        scanf("%d", &n);
        said = n;
        for (int i = 0; i < 2; i++) {
          FILE *to = fopen(argv[2 + 2 * i], "w"), *from = fopen(argv[1 + 2 * i], "r");
          fprintf(to, "%d\\n", said);
          fclose(to);
          if (n == 13) abort();
          if (fscanf(from, "%d", &said) != 1) return puts("0"), 0;
        }
        puts(said == 2 * n ? "1" : said == 2 * n + 1 ? "0.5" : "0");
      }
      """;

  /** Right for {@link #communication} on the standard streams. */
  public static final String DOUBLES_ONCE =
      "import sys\nprint(int(sys.stdin.read()) * (1 + int(sys.argv[1])))\n";

  /** Right for {@link #multiPass}. */
  public static final String DOUBLES = "print(2 * int(input()))\n";

  private KindsOfTask() {}

  /** A CMS task with two copies. Its manager crashes on the number 13. */
  public static Path communication(Judge judge, String io, int number) throws IOException {
    judge.write("talk/input/input0.txt", number + "\n");
    judge.write("talk/output/output0.txt", "");
    judge.write("talk/check/manager.cpp", MANAGER);
    String yaml =
        "name: talk\ntitle: Talk\ntime_limit: 1\nmemory_limit: 256\nn_input: 1\nnum_processes: 2\n";
    return judge.write("talk/task.yaml", yaml + "user_io: " + io + "\n").getParent();
  }

  /** An ICPC package of two passes, whose validator asks for the given number of them. */
  public static Path multiPass(Judge judge, boolean interactive, int asked) throws IOException {
    judge.write("passes/data/secret/1.in", "21\n");
    judge.write("passes/data/secret/1.ans", "\n");
    judge.write(
        "passes/output_validator/validate.py",
        """
        import os, sys
        n = int(open(sys.argv[1]).read())
        print(n, flush=True)
        feedback = sys.argv[3]
        if os.path.exists(feedback + "nextpass.in"): sys.exit(1)
        if sys.stdin.readline().strip() != str(2 * n): sys.exit(43)
        with open(feedback + "passes", "a") as passes: passes.write("x")
        if os.path.getsize(feedback + "passes") < %d:
            with open(feedback + "nextpass.in", "w") as following: print(2 * n, file=following)
        sys.exit(42)
        """
            .formatted(asked));
    String yaml =
        "problem_format_version: 2025-09\nname: Passes\ntype: [multi-pass%s]\nlimits: {time_limit: 1}\n";
    return judge
        .write("passes/problem.yaml", yaml.formatted(interactive ? ", interactive" : ""))
        .getParent();
  }

  /** Three tests, whose answers are 1, 2 and 3. */
  public static Path outputOnly(Judge judge) throws IOException {
    Path problem = judge.problem("outputs", "a\n", "1\n", "b\n", "2\n", "c\n", "3\n");
    judge.write("outputs/judge.yaml", "type: output-only\n");
    return problem;
  }

  /** For {@link #outputOnly}: one right as Windows saves it, one wrong and one missing. */
  public static Path someOutputs(Judge judge) throws IOException {
    judge.write("mine/1.out", "\uFEFF1\r\n");
    return judge.write("mine/2.out", "7\n").getParent();
  }
}
