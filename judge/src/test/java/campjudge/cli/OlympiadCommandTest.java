package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OlympiadCommandTest {
  private static double best(Judge judge) throws IOException {
    String json = judge.succeed("contest", "--json", judge.path("c"));
    return new ObjectMapper().readTree(json).at("/ranking/0/score").asDouble();
  }

  @Test
  void changingFlagsOrIoRegradesAndABadFlagIsTheCoachsError(@TempDir Path dir) throws Exception {
    var judge = new Judge(dir);
    judge.problem("c/problems/road", "1\n", "7\n");
    judge.write(
        "c/submissions/ann/road.c", "#include <stdio.h>\nint main(void) { printf(\"%d\\n\", N); }");
    judge.write("c/contest.yaml", "flags: {c: -DN=7}\n");
    assertEquals(100, best(judge));
    judge.write("c/contest.yaml", "flags: {c: -DN=8}\n");
    assertEquals(0, best(judge));
    judge.write("c/contest.yaml", "flags: {c: -DN=7}\nio: files\n");
    assertEquals(0, best(judge));
    judge.write("c/contest.yaml", "flags: {c: -DN=7 -std=c41}\n");
    Run refused = judge.run("contest", judge.path("c"));
    assertEquals(2, refused.status(), refused.toString());
    assertTrue(refused.err().contains("-std=c41"), refused.err());
  }

  @Test
  void outputsScoreInPartAndAreRegradedWhenTheyChange(@TempDir Path dir) throws Exception {
    var judge = new Judge(dir);
    judge.problem("c/problems/road", "1\n", "7\n", "2\n", "8\n");
    judge.write("c/problems/road/judge.yaml", "type: output-only\n");
    judge.write("c/submissions/ann/road1.out", "\uFEFF7\r\n");
    assertEquals(50, best(judge));
    judge.write("c/submissions/ann/road/2.out", "8\n");
    assertEquals(100, best(judge));
  }
}
