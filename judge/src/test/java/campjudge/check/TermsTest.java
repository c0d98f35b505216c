package campjudge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import campjudge.problem.Protocol;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TermsTest {
  @TempDir Path feedback;

  private Judgement read(Protocol protocol, int status, String errors) throws IOException {
    return new Terms(protocol, List.of(), 10).read("checker", status, errors, feedback);
  }

  @Test
  void icpcKnowsOnlyTwoStatuses() throws IOException {
    for (int status = 0; status < 256; status++) {
      Class<?> expected =
          status == 42
              ? Judgement.Accepted.class
              : status == 43 ? Judgement.Wrong.class : Judgement.Failed.class;
      assertInstanceOf(expected, read(Protocol.ICPC, status, ""));
    }
  }

  @Test
  void icpcScoresArePointsOrAShareButNotBoth() throws IOException {
    Files.writeString(feedback.resolve("score_multiplier.txt"), "0.25\n");
    assertEquals(new Judgement.Points(0.25, false, ""), read(Protocol.ICPC, 42, ""));
    Files.writeString(feedback.resolve("score.txt"), "7");
    assertInstanceOf(Judgement.Failed.class, read(Protocol.ICPC, 42, ""));
    Files.delete(feedback.resolve("score_multiplier.txt"));
    assertEquals(new Judgement.Points(7, true, ""), read(Protocol.ICPC, 42, ""));
    Files.writeString(feedback.resolve("score.txt"), "NaN");
    assertInstanceOf(Judgement.Failed.class, read(Protocol.ICPC, 42, ""));
  }

  @Test
  void testlibPartialStatusesAreNotTakenForOthers() throws IOException {
    for (int percent = 1; percent < 100; percent++) {
      String said = "partially correct (" + percent + ") close";
      assertEquals(
          new Judgement.Points(percent / 100.0, false, said),
          read(Protocol.TESTLIB, percent, "debug\n" + said + "\n"));
    }
    assertInstanceOf(Judgement.Wrong.class, read(Protocol.TESTLIB, 0, "partially correct (0) "));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.TESTLIB, 3, "FAIL bad answer"));
  }

  @Test
  void testlibPointsFollowTheFormatsScale() throws IOException {
    assertEquals(
        new Judgement.Points(0.4, false, "points 40"), read(Protocol.TESTLIB, 7, "points 40"));
    assertEquals(
        new Judgement.Points(0.4, false, "points 0.4"), read(Protocol.TESTLIB, 7, "points 0.4"));
    assertEquals(
        new Judgement.Points(40, true, "points 40"), read(Protocol.POLYGON, 7, "points 40"));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.TESTLIB, 7, "points 400"));
  }

  @Test
  void lemonScoresOutOfTheFullScore() throws IOException {
    assertInstanceOf(Judgement.Failed.class, read(Protocol.LEMON, 0, ""));
    Files.writeString(feedback.resolve("score.txt"), "3");
    assertEquals(new Judgement.Points(0.3, false, ""), read(Protocol.LEMON, 0, ""));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.LEMON, 1, ""));
    Files.writeString(feedback.resolve("score.txt"), "11");
    assertInstanceOf(Judgement.Accepted.class, read(Protocol.LEMON, 0, ""));
    Files.writeString(feedback.resolve("score.txt"), "0");
    assertInstanceOf(Judgement.Wrong.class, read(Protocol.LEMON, 0, ""));
  }
}
