package campjudge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Protocol;
import campjudge.problem.ToolLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherJudgesProtocolTest {
  @ParameterizedTest
  @CsvSource({
    "UOJ, 0, ok fine, Accepted",
    "UOJ, 7, points 0.456 near, 0.46",
    "UOJ, 7, points 2 much, Failed",
    "UOJ, 30, partially correct (30) some, Wrong",
    "DMOJ, 1, no, Wrong",
    "DMOJ, 2, no, Failed",
    "DMOJ_COCI, 2, no, Wrong",
    "DMOJ_COCI, 7, partial 1/4, 0.25",
    "DMOJ_COCI, 7, partial 1/0, Failed",
    "SYZOJ, 0, 40, 0.4",
    "SYZOJ, 0, -1, Wrong"
  })
  void readsAnInteractorsReply(
      Protocol protocol, int status, String said, String expected, @TempDir Path feedback)
      throws IOException {
    Files.writeString(feedback.resolve("score.txt"), said);
    Judgement judgement =
        new CheckerProtocol(
                protocol, List.of(), List.of(), 0, TestlibUse.BY_HAND, ToolLimits.UNSTATED)
            .read(new Reply(status, "", said, feedback, null));
    assertEquals(
        expected,
        judgement instanceof Judgement.Points points
            ? String.valueOf(points.amount())
            : judgement.getClass().getSimpleName());
  }
}
