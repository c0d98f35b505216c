package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.testing.Judge;
import campjudge.testing.Toolchains;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A subtask of 10 points, and one of 90 that depends on it. */
class LemonScoresTest {
  private static final String CDF =
      """
      {"tasks": [{"sourceFileName": "a", "standardInputCheck": true, "standardOutputCheck": true,
        "comparisonMode": %d, "specialJudge": "spj.py",
        "testCases": [
          {"fullScore": 10, "timeLimit": 3000, "memoryLimit": 256,
           "inputFiles": ["1.in"], "outputFiles": ["1.ans"]},
          {"fullScore": 90, "timeLimit": 3000, "memoryLimit": 256, "outputFiles": ["2.ans"],
           "inputFiles": ["2.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"]}]}]}
      """;

  @TempDir Path folder;

  /** Each student's outputs are the two strings, in Python, that it prints on the two tests. */
  private List<Integer> scores(int mode, String checker, String... outputs) throws IOException {
    Toolchains.assumeFor("a.py");
    var judge = new Judge(folder);
    judge.write("c/c.cdf", CDF.formatted(mode));
    judge.write("c/data/spj.py", checker);
    judge.write("c/data/1.in", "0\n");
    judge.write("c/data/1.ans", "10\n");
    judge.write("c/data/2.in", "1\n");
    judge.write("c/data/2.ans", "90");
    for (int i = 0; i < outputs.length; i++) {
      judge.write("c/source/s" + i + "/a.py", "print([" + outputs[i] + "][int(input())], end='')");
    }
    return new ObjectMapper()
        .readTree(judge.succeed("contest", "--json", judge.path("c")))
        .get("ranking")
        .valueStream()
        .sorted(Comparator.comparing(row -> row.get("contestant").asText()))
        .map(row -> (int) Math.ceil(row.get("score").asDouble()))
        .toList();
  }

  @Test
  void aSpecialJudgeScoresEachTestOutOfItsOwnPoints() throws IOException {
    String checker = "import sys\nopen(sys.argv[5], 'w').write(open(sys.argv[2]).read())";
    assertEquals(
        List.of(100, 5 + 45, 2 + 7, 0),
        scores(4, checker, "'10', '90'", "'5', '90'", "'2.5', '7'", "'0', '90'"));
  }

  @Test
  void testlibsPointsAreAFactorAndTheScoreIsTruncated() throws IOException {
    String checker =
        "import sys\nprint('points', open(sys.argv[2]).read(), file=sys.stderr)\nsys.exit(7)";
    assertEquals(
        List.of(100, 2 + 18, 10 + 22, 0),
        scores(5, checker, "'2', '1'", "'0.25', '1'", "'1', '0.25'", "'0.05', '1'"));
  }

  @Test
  void lineByLineForgivesEmptyLinesAtTheEndButNotAMissingNewline() throws IOException {
    assertEquals(
        List.of(100, 100, 0, 10),
        scores(
            0, "", "'10\\r\\n', '90'", "'10\\n\\n', '90\\n\\n'", "'10', '90'", "'10\\n', '90 '"));
  }
}
