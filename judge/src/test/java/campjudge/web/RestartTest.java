package campjudge.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.web.data.Attempt;
import campjudge.web.data.Attempts;
import campjudge.web.data.Database;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RestartTest {
  private static final int FLOOD = 4;

  @Test
  void aFloodHoldsUpNobodyElseAndSurvivesAKill(@TempDir Path folder) throws Exception {
    var judge = new Judge(folder);
    judge.problem("camp/quick", "0\n", "0\n");
    judge.problem("camp/slow", "20000\n", "0\n");
    String sleeper = Solutions.of("Thread.sleep(Long.parseLong(word)); System.out.println(0);");
    List<String> flood = new ArrayList<>();
    try (var site = new Site(judge)) {
      Visitor flooder = site.student("Flooder");
      Visitor other = site.student("Other");
      for (int i = 0; i < FLOOD; i++) {
        flood.add(flooder.submit("slow", sleeper + "// " + i));
      }
      String later = other.submit("quick", sleeper);
      assertEquals("AC", other.awaitVerdict(later));
      assertEquals("waiting", flooder.live(flood.get(1)).attribute("data-state"));

      flood.add(flooder.submit("slow", sleeper));
      site.killNine();
      judge.write("camp/slow/1.in", "0\n");
      // Were it graded a second time, the finished one would now be wrong.
      judge.write("camp/quick/1.out", "1\n");
      site.start();

      for (String submission : flood) {
        assertEquals("AC", flooder.awaitVerdict(submission));
      }
      assertEquals("AC", other.awaitVerdict(later));
    }
    try (Database database = Database.open(judge.path("camp/.camp-data"))) {
      List<Attempt> all = new Attempts(database).all(Attempts.Filter.ALL);
      assertEquals(flood.size() + 1, all.size());
      assertTrue(all.stream().allMatch(each -> each.wanted() == 1 && !each.waiting()));
    }
  }
}
