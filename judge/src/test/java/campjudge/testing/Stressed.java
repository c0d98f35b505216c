package campjudge.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import campjudge.grade.Verdict;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** The output of {@code stress --json}. */
public record Stressed(
    Verdict verdict, long runs, String seed, String file, String input, String expected) {
  public static Stressed of(Run run) throws IOException {
    assertFalse(run.out().isEmpty(), run.err());
    Stressed stressed =
        new ObjectMapper()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .readValue(run.out(), Stressed.class);
    assertEquals(stressed.verdict() == Verdict.AC ? 0 : 1, run.status(), run.toString());
    return stressed;
  }
}
