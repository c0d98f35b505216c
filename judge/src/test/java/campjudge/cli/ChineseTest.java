package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChineseTest {
  private static final String ROAD =
      """
      #include <fstream>
      int main() { int a; std::ifstream("road.in") >> a; std::ofstream("road.out") << %s; }
      """;

  @TempDir Path folder;

  @Test
  void theQuickStartGivesTheRankingThatItShows() throws IOException {
    var judge = new Judge(folder);
    List<String> blocks =
        Pattern.compile("(?s)```(?:yaml|text)\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/quick-start.zh.md")))
            .results()
            .map(block -> block.group(1))
            .toList();
    judge.write("第一天/contest.yaml", blocks.get(0));
    judge.write("第一天/problems/road/judge.yaml", blocks.get(1));
    for (String file : List.of("1.in", "1.ans", "2.in", "2.ans")) {
      judge.write("第一天/problems/road/road" + file, file.charAt(0) + "\r\n");
    }
    judge.write("第一天/submissions/张三/road.cpp", ROAD.formatted("a"));
    judge.write("第一天/submissions/李四/road/road.cpp", ROAD.formatted("1"));
    judge.write("第一天/submissions/王五/road.cpp", ROAD.formatted(""));

    String printed = judge.succeed("contest", judge.path("第一天"), "--lang", "zh");
    assertTrue(printed.startsWith(blocks.get(2)), printed);
    String page = Files.readString(judge.path("第一天/results/students/李四.html"));
    assertTrue(page.contains("<span class=\"zh\">第 1 行：应为 2，实为 1</span>"), page);
  }

  @Test
  void jsonAndTheExitStatusAreTheSameInBothLanguages() throws IOException {
    var judge = new Judge(folder);
    Path problem = judge.problem("echo", "1\n", "1\n");
    Path source = judge.write("wrong.py", "print(2)");
    Run chinese = judge.run("grade", problem, source, "--lang", "zh");
    assertTrue(chinese.out().contains("第 1 行：应为 1，实为 2"), chinese.out());
    Run english = judge.run("grade", problem, source, "--json", "--lang", "en");
    assertEquals(english.status(), chinese.status());
    assertEquals(english, judge.run("grade", problem, source, "--json", "--lang", "zh"));
  }
}
