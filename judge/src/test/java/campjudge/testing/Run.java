package campjudge.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.grade.Verdict;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.List;

/** What a finished command returned and printed. */
public record Run(int status, String out, String err) {
  private static final ObjectReader JSON =
      new ObjectMapper().reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  /** A submission in the output of {@code grade --json}. */
  public record Graded(
      String source,
      Verdict verdict,
      double score,
      double maxScore,
      String message,
      List<Tested> tests) {
    public List<Verdict> verdicts() {
      return tests.stream().map(Tested::verdict).toList();
    }

    public List<Boolean> cached() {
      return tests.stream().map(Tested::cached).toList();
    }
  }

  /** One of its tests. */
  public record Tested(
      String name,
      Verdict verdict,
      Long cpuMs,
      Long memoryKb,
      boolean cached,
      boolean shared,
      String message) {}

  private record Document(List<Graded> submissions) {}

  public static Run of(ProcessBuilder command) throws IOException, InterruptedException {
    return of(command.start());
  }

  /** Waits for a process that writes little to standard error. */
  public static Run of(Process process) throws IOException, InterruptedException {
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), out, err);
  }

  public List<Graded> submissions() throws IOException {
    assertFalse(out.isEmpty(), err);
    return JSON.readValue(out, Document.class).submissions();
  }

  public Graded only() throws IOException {
    List<Graded> all = submissions();
    assertEquals(1, all.size());
    return all.get(0);
  }

  /** Asserts the exit status, and a single line on standard error that holds the cause. */
  public void assertFailed(int expectedStatus, String cause) {
    assertEquals(expectedStatus, status, toString());
    assertEquals(1, err.lines().count(), err);
    assertTrue(err.startsWith("judge: ") && err.contains(cause), err);
  }
}
