package campjudge.report.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamesAndWeightsTest {
  @Test
  void chartsNameTheirTestsAndSubtasksAddUpToTheWeightedPoints(@TempDir Path folder)
      throws IOException {
    var judge = new Judge(folder);
    for (String test : List.of("small2", "small10", "big")) {
      judge.write("day/problems/road/" + test + ".in", "");
      judge.write("day/problems/road/" + test + ".out", test.equals("big") ? "2" : "1");
    }
    judge.write(
        "day/problems/road/judge.yaml",
        """
        time_limit: 30s
        subtasks:
          - {name: easy, score: 30, tests: ["small*"]}
          - {name: hard, score: 70, tests: [big]}
        """);
    judge.write("day/contest.yaml", "weights: {road: 1.5}");
    judge.java("day/submissions/ann/road.java", "System.out.println(1);");
    judge.succeed("contest", judge.path("day"));

    String index = Files.readString(judge.path("day/results/index.html"));
    assertEquals(
        List.of("small2", "small10", "big"),
        Pattern.compile("</svg><span>(.*?)<")
            .matcher(index)
            .results()
            .map(label -> label.group(1))
            .toList());
    String page = Files.readString(judge.path("day/results/students/ann.html"));
    for (String shown :
        List.of("45 <small>/ 150", "easy <b>45</b> / 45", "hard <b>0</b> / 105", "×1.5")) {
      assertTrue(page.contains(shown), shown);
    }
  }

  @Test
  void aLongNameKeepsItsEnd() {
    assertEquals(
        "…up3/random-large-case-017",
        new ProblemSummary.Bar("secret/group3/random-large-case-017", List.of()).label());
  }
}
