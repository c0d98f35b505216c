package campjudge.grade;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;

import campjudge.message.Message;
import campjudge.store.Blobs;
import campjudge.store.Json;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompactTestsTest {
  @TempDir Path folder;

  private static TestResult failed(int number) {
    return new TestResult(
        "t" + number,
        number < 50 ? Verdict.WA : Verdict.RE,
        0,
        null,
        false,
        number % 7 == 0
            ? Message.none()
            : VerdictMessage.IDLE.with(number, 2.5, "错😀x".repeat(number)),
        new Evidence("input", null, null, "errors " + number),
        null);
  }

  @Test
  void aCompactResultKeepsEveryMessageOutsideTheHeapAndOnlyTheFirstEvidence() throws IOException {
    List<TestResult> tests = IntStream.range(0, 100).mapToObj(CompactTestsTest::failed).toList();
    SubmissionResult result;
    try (var workspace = Workspace.createIn(folder)) {
      result =
          new SubmissionResult("a.c", "c", Verdict.WA, 0, 100, Message.none(), tests, List.of())
              .compact(new Blobs(workspace));
    }
    for (int i = 0; i < tests.size(); i++) {
      TestResult kept = result.tests().get(i);
      assertEquals(tests.get(i).reason(), kept.reason());
      assertEquals(i % 50 == 0 ? tests.get(i).evidence() : Evidence.NONE, kept.evidence());
      assertNull(kept.usage());
    }
    assertNotSame(result.tests().get(1).reason(), result.tests().get(1).reason(), "read anew");
    assertEquals(result, Json.read(Json.write(result), SubmissionResult.class));
  }
}
