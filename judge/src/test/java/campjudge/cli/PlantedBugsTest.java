package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import campjudge.testing.Judge;
import campjudge.testing.Stressed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each bug is found and shrunk, with no validator to help. */
final class PlantedBugsTest {
  @TempDir static Path folder;
  private static Judge judge;

  enum Task {
    BEST_RUN(
        """
        int n = r.nextInt(1, 30); out.println(n);
        for (int i = 0; i < n; i++) out.print(r.nextInt(-1000000000, 1000000001) + (i < n - 1 ? " " : "\\n"));
        """,
        """
        int n = in.nextInt(); long best = Long.MIN_VALUE; long run = 0;
        for (int i = 0; i < n; i++) { run = Math.max(run, 0); run += in.nextInt(); best = Math.max(best, run); }
        out.println(best);
        """),
    ISLANDS(
        """
        int n = r.nextInt(3, 12), m = r.nextInt(3, 12); out.println(n + " " + m);
        for (int i = 0; i < n; i++, out.println()) for (int j = 0; j < m; j++) out.print(r.nextInt(5) < 2 ? '#' : '.');
        """,
        """
        int n = in.nextInt(), m = in.nextInt(), count = 0; char[][] g = new char[n][];
        for (int i = 0; i < n; i++) g[i] = in.next().toCharArray();
        class Fill { int at(int i, int j) {
          if (i < 0 || j < 0 || i >= n || j >= m || g[i][j] != '#') return 0;
          g[i][j] = '.'; at(i + 1, j); at(i, j + 1); at(i - 1, j); at(i, j - 1); return 1; } }
        for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) count += new Fill().at(i, j);
        out.println(count);
        """),
    LONGEST_REPEAT(
        """
        int t = r.nextInt(3, 8); out.println(t);
        while (t-- > 0) { int n = r.nextInt(4, 20); out.println(n);
          while (n-- > 0) out.print((char) ('a' + r.nextInt(3)));
          out.println(); }
        """,
        """
        int best = 0;
        for (int t = in.nextInt(); t > 0; t--) { int n = in.nextInt(), run = 0; String s = in.next(); best = 1;
          for (int i = 0; i < n; i++) { run = i > 0 && s.charAt(i) == s.charAt(i - 1) ? run + 1 : 1; best = Math.max(best, run); }
          out.println(best); }
        """),
    SHORTEST_PATH(
        """
        int n = r.nextInt(4, 10), m = r.nextInt(n + 1, 25); out.println(n + " " + m);
        while (m-- > 0) { int u = r.nextInt(n); out.println((u + 1) + " " + ((u + r.nextInt(1, n)) % n + 1) + " " + r.nextInt(1000)); }
        """,
        """
        int n = in.nextInt(), m = in.nextInt(); int[][] d = new int[n][n];
        for (int[] row : d) Arrays.fill(row, 1000000);
        while (m-- > 0) { int u = in.nextInt() - 1, v = in.nextInt() - 1, w = in.nextInt(); d[u][v] = Math.min(d[u][v], w); }
        for (int k = 0; k < n; k++) for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) d[i][j] = Math.min(d[i][j], d[i][k] + d[k][j]);
        out.println(d[0][n - 1]);
        """),
    KNAPSACK(
        """
        int n = r.nextInt(5, 15); out.println(n + " " + r.nextInt(100, 300));
        while (n-- > 0) out.println(r.nextInt(1, 100) + " " + r.nextInt(1, 1000));
        """,
        """
        int n = in.nextInt(), room = in.nextInt(); int[] best = new int[room + 1];
        while (n-- > 0) { int w = in.nextInt(), v = in.nextInt(); if (w < 1) throw new Error("weight");
          for (int c = room; c >= w; c--) best[c] = Math.max(best[c], best[c - w] + v); }
        out.println(best[room]);
        """);

    final String generator;
    final String solution;

    Task(String generator, String solution) {
      this.generator = generator;
      this.solution = solution;
    }
  }

  enum Bug {
    OVERFLOW(Task.BEST_RUN, "long run", "int run", "3\n1000000000 1000000000 147483648\n"),
    ALL_NEGATIVE(Task.BEST_RUN, "Long.MIN_VALUE", "0", "1\n-1\n"),
    LOST_PRECISION(Task.BEST_RUN, "println(best)", "println((long) (float) best)", "1\n16777217\n"),
    MISSED_DIRECTION(Task.ISLANDS, " at(i, j - 1);", "", "2 2\n.#\n##\n"),
    OUT_OF_BOUNDS(Task.ISLANDS, "j >= m", "j > m", "1 1\n#\n"),
    OFF_BY_ONE(Task.LONGEST_REPEAT, "i < n;", "i < n - 1;", "1\n2\naa\n"),
    STATE_NOT_RESET(Task.LONGEST_REPEAT, " best = 1;", "", "2\n2\naa\n1\na\n"),
    PARALLEL_EDGES(Task.SHORTEST_PATH, "Math.min(d[u][v], w)", "w", "2 2\n1 2 0\n1 2 1\n"),
    WRONG_DIRECTION(Task.SHORTEST_PATH, "d[u][v] = ", "d[v][u] = d[u][v] = ", "2 1\n2 1 0\n"),
    ITEM_REUSED(Task.KNAPSACK, "c = room; c >= w; c--", "c = w; c <= room; c++", "1 2\n1 1\n");

    final Task task;
    final String source;
    final String smallest;

    Bug(Task task, String right, String wrong, String smallest) {
      this.task = task;
      source = task.solution.replace(right, wrong);
      this.smallest = smallest;
    }
  }

  @BeforeAll
  static void writeTasks() throws IOException {
    judge = new Judge(folder);
    for (Task task : Task.values()) {
      judge.java(
          task + "/Gen.java",
          "var out = System.out; var r = new SplittableRandom(Long.parseLong(args[0]));"
              + task.generator);
      solution(task + "/Right.java", task.solution);
    }
  }

  private static Path solution(String name, String statements) throws IOException {
    return judge.java(name, "var out = System.out; var in = new Scanner(System.in);" + statements);
  }

  @ParameterizedTest
  @EnumSource
  @Execution(ExecutionMode.CONCURRENT)
  void isFoundAndShrunkToTwiceTheSmallestAtMost(Bug bug) throws IOException {
    Stressed found =
        Stressed.of(
            judge.run(
                "stress",
                solution(bug + ".java", bug.source),
                List.of("--generator", judge.path(bug.task + "/Gen.java")),
                List.of("--reference", judge.path(bug.task + "/Right.java")),
                List.of("--out", judge.path("out"), "--runs", 2000, "--time-limit", "10s"),
                List.of("--shrink-time", "120s", "--json")));
    assertEquals(bug == Bug.OUT_OF_BOUNDS ? Verdict.RE : Verdict.WA, found.verdict());
    assertTrue(found.input().length() <= 2 * bug.smallest.length(), found.input());
  }
}
