package targetsudoku;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;

/** One of the problem's accepted sample submissions, as an oracle. */
record ClassicMethod(String name, Path classes) {
  ClassicMethod {
    String source = "../problems/target-sudoku/submissions/accepted/" + name + ".java";
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-d", classes.toString(), source));
  }

  int highestScore(int[] grid) throws Exception {
    InputStream realIn = System.in;
    PrintStream realOut = System.out;
    var output = new ByteArrayOutputStream();
    // A new loader each time, since the program keeps its state in static fields.
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      System.setIn(
          new ByteArrayInputStream(
              Arrays.stream(grid)
                  .mapToObj(String::valueOf)
                  .collect(Collectors.joining(" "))
                  .getBytes(UTF_8)));
      System.setOut(new PrintStream(output, true, UTF_8));
      loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    } finally {
      System.setIn(realIn);
      System.setOut(realOut);
    }
    return Integer.parseInt(output.toString(UTF_8).strip());
  }
}
