package campjudge.language.java.child;

import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.StringConcatException;
import java.util.List;

/**
 * Does what the warm compiler and a warm program will do, so that their class archive fits them.
 */
public final class Training {
  private static final String SAMPLE =
      """
      import java.io.*;
      import java.util.*;
      import java.util.stream.*;

      public class Main {
        record Point(int x, long y) {}
        enum Side { LEFT, RIGHT }
        interface Shape { default double area() { return 0.5; } }
        static class Box<T extends Comparable<T>> implements Shape { T value; }

        @SuppressWarnings("unchecked")
        public static void main(String[] args) throws IOException {
          try (var in = new BufferedReader(new InputStreamReader(System.in))) {
            int[][] grid = {{1, 2}, new int[3]};
            Map<String, List<Point>> map = new HashMap<>();
            for (int[] row : grid) for (int i = 0; i < row.length; i++) row[i] += i > 0 ? 'a' : -1;
            map.computeIfAbsent(in.readLine(), key -> new ArrayList<>()).add(new Point(1, 2L));
            switch (Side.valueOf(args[0])) { case LEFT: break; default: throw new IllegalStateException(); }
            int size = switch (args[1]) { case "a" -> 1; default -> 2; };
            do { size--; } while (size > 0 && map instanceof HashMap<?, ?> found && !found.isEmpty());
            new Thread(new Runnable() { @Override public void run() { assert true; } }).start();
            System.out.printf("%s%n", "n=" + size + map.keySet().stream().map(String::trim).collect(Collectors.joining()));
          } catch (RuntimeException | Error e) {
            e.printStackTrace();
          }
        }
      }
      """;

  private Training() {}

  public static void main(String[] arguments)
      throws IOException, InterruptedException, StringConcatException {
    StockIdioms.main(arguments);
    var compiler = new InMemoryCompiler();
    var nowhere = new DataOutputStream(OutputStream.nullOutputStream());
    for (String source : List.of(SAMPLE, "class Wrong { int x = y; }")) {
      for (boolean lean : new boolean[] {true, false}) {
        CompilerServer.reply(
            nowhere,
            compiler.compile(List.of(new InMemoryCompiler.Text("Main.java", source)), "", lean));
      }
    }
  }
}
