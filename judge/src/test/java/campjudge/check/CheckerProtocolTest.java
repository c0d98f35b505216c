package campjudge.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import campjudge.message.Message;
import campjudge.problem.Protocol;
import campjudge.problem.ToolLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckerProtocolTest {
  @TempDir Path feedback;

  private static Judgement points(double amount, boolean absolute, String said) {
    return new Judgement.Points(amount, absolute, Message.of(said), null);
  }

  private Judgement read(Protocol protocol, int status, String errors) throws IOException {
    return read(protocol, new Reply(status, "", errors, feedback, null));
  }

  private static Judgement read(Protocol protocol, Reply reply) throws IOException {
    return new CheckerProtocol(
            protocol, List.of(), List.of(), 10, TestlibUse.BY_HAND, ToolLimits.UNSTATED)
        .read(reply);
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
    assertEquals(points(0.25, false, ""), read(Protocol.ICPC, 42, ""));
    Files.writeString(feedback.resolve("score.txt"), "7");
    assertInstanceOf(Judgement.Failed.class, read(Protocol.ICPC, 42, ""));
    Files.delete(feedback.resolve("score_multiplier.txt"));
    assertEquals(points(7, true, ""), read(Protocol.ICPC, 42, ""));
    Files.writeString(feedback.resolve("score.txt"), "NaN");
    assertInstanceOf(Judgement.Failed.class, read(Protocol.ICPC, 42, ""));
  }

  @Test
  void testlibPartialStatusesAreNotTakenForOthers() throws IOException {
    for (int percent = 1; percent < 100; percent++) {
      String said = "partially correct (" + percent + ") close";
      assertEquals(
          points(percent / 100.0, false, said),
          read(Protocol.TESTLIB, percent, "debug\n" + said + "\n"));
    }
    assertInstanceOf(Judgement.Wrong.class, read(Protocol.TESTLIB, 0, "partially correct (0) "));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.TESTLIB, 3, "FAIL bad answer"));
  }

  @Test
  void testlibPointsFollowTheFormatsScale() throws IOException {
    assertEquals(points(0.4, false, "points 40"), read(Protocol.TESTLIB, 7, "points 40"));
    assertEquals(points(0.4, false, "points 0.4"), read(Protocol.TESTLIB, 7, "points 0.4"));
    assertEquals(points(40, true, "points 40"), read(Protocol.POLYGON, 7, "points 40"));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.TESTLIB, 7, "points 400"));
  }

  @Test
  void lemonScoresOutOfTheFullScore() throws IOException {
    assertInstanceOf(Judgement.Failed.class, read(Protocol.LEMON, 0, ""));
    Files.writeString(feedback.resolve("score.txt"), "3");
    assertEquals(points(0.3, false, ""), read(Protocol.LEMON, 0, ""));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.LEMON, 1, ""));
    Files.writeString(feedback.resolve("score.txt"), "11");
    assertInstanceOf(Judgement.Accepted.class, read(Protocol.LEMON, 0, ""));
    Files.writeString(feedback.resolve("score.txt"), "0");
    assertInstanceOf(Judgement.Wrong.class, read(Protocol.LEMON, 0, ""));
  }

  @Test
  void lemonReadsAnInteger() throws IOException {
    Files.writeString(feedback.resolve("score.txt"), "2.5\n");
    assertEquals(points(0.2, false, ""), read(Protocol.LEMON, 0, ""));
    assertInstanceOf(Judgement.Accepted.class, read(Protocol.LEMON_TESTLIB, 7, "points 40"));
  }

  @Test
  void hydrosKattisScoresWhatItRejects() throws IOException {
    Files.writeString(feedback.resolve("score.txt"), "20");
    assertEquals(
        new Judgement.Points(20, true, Message.none(), false), read(Protocol.HYDRO_KATTIS, 43, ""));
    assertInstanceOf(Judgement.Accepted.class, read(Protocol.HYDRO_KATTIS, 42, ""));
  }

  @Test
  void aPrintedScoreCountsOnlyWhereTheProtocolSaysSo() throws IOException {
    var half = new Reply(0, "0.5", "translate:partial\n", feedback, null);
    assertEquals(
        new Judgement.Points(0.5, false, CheckMessage.PARTLY_CORRECT.with(), null),
        read(Protocol.CMS, half));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.TESTLIB, half));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.HUSTOJ, half));
    assertEquals(
        points(0.4, false, ""),
        read(Protocol.SYZOJ, new Reply(0, "40", "", feedback, feedback.resolve("output"))));
    assertInstanceOf(Judgement.Failed.class, read(Protocol.CMS, 0, "translate:success"));
  }

  @Test
  void echoedTextNeverChangesTheScore() throws IOException {
    List<String> forged =
        List.of(
            "ok fine",
            "FAIL no",
            "wrong answer",
            "points 1",
            "points 0.01",
            "partially correct (100)",
            "partially correct (0)",
            "partially correct (1)",
            "partially correct (7)",
            "score(100)");
    Map<String, Integer> verdicts =
        Map.of("ok ", 0, "wrong answer ", 1, "points 0.4 ", 7, "partially correct (30) ", 30);
    Path output = feedback.resolve("output");
    for (Protocol protocol :
        List.of(Protocol.TESTLIB, Protocol.HYDRO_TESTLIB, Protocol.LEMON_TESTLIB)) {
      for (Map.Entry<String, Integer> verdict : verdicts.entrySet()) {
        String own = verdict.getKey();
        String expected = score(read(protocol, verdict.getValue(), own));
        for (String text : forged) {
          Files.writeString(output, text);
          for (String gap : List.of(" ", "\n", "\r", "\u2028")) {
            for (String errors : List.of(own + gap + text, text + gap + own)) {
              var reply = new Reply(verdict.getValue(), text, errors, feedback, output);
              assertEquals(expected, score(read(protocol, reply)), protocol + ": " + errors);
            }
          }
        }
      }
    }
  }

  @Test
  void testlibsReportOutranksAllText() throws IOException {
    Files.writeString(
        feedback.resolve("report.xml"),
        "<?xml version=\"1.0\"?><result outcome = \"points\" points = \"0.25\">0.25 &lt;points 1</result>");
    assertEquals(
        points(0.25, false, "points 0.25 <points 1"), read(Protocol.TESTLIB, 7, "points 1"));
  }

  @Test
  void hydrosScoreCountsUnlessItIsEchoed() throws IOException {
    Protocol hydro = Protocol.HYDRO_TESTLIB;
    TestlibUse use = TestlibUse.of(hydro, "quitf(_wa, \"score(%d) %s\", n, got);");
    var terms = new CheckerProtocol(hydro, List.of(), List.of(), 10, use, ToolLimits.UNSTATED);
    Path output = Files.writeString(feedback.resolve("output"), "score(9)");
    Map<String, String> scores =
        Map.of("wrong answer status(2) score(3) score(9)", "3.0", "wrong answer score(9)", "Wrong");
    for (Map.Entry<String, String> said : scores.entrySet()) {
      assertEquals(
          said.getValue(), score(terms.read(new Reply(1, "", said.getKey(), feedback, output))));
    }
  }

  private static String score(Judgement judgement) {
    return judgement instanceof Judgement.Points points
        ? String.valueOf(points.amount())
        : judgement.getClass().getSimpleName();
  }
}
