package campjudge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These call the judge's classes, and nothing else compiles them before a benchmark runs. */
class BenchmarkProgramsTest {
  @ParameterizedTest
  @ValueSource(strings = {"cluster/InstantWorker.java", "compare/TimeComparison.java"})
  void compilesAgainstTheJudge(String program, @TempDir Path classes) {
    var errors = new ByteArrayOutputStream();
    int status =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-d", classes.toString(), "../bench/workloads/" + program);
    assertEquals(0, status, errors.toString(UTF_8));
  }
}
