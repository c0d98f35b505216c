package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Toolchains;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works on the files that version 0.1.0 wrote. */
class ReleasedFilesTest {
  private static final Set<String> VARYING =
      Set.of("cpuMs", "wallMs", "memoryKb", "cached", "source");

  private final ObjectMapper json = new ObjectMapper();
  private Judge judge;

  @BeforeEach
  void copy(@TempDir Path folder) throws IOException {
    Toolchains.assume("python3");
    PathUtils.copyDirectory(Path.of("src/test/resources/released"), folder);
    judge = new Judge(folder);
  }

  @Test
  void aContestGoesOnFromItsJournalAndReplacesItsReport() throws IOException {
    judge.write("contest/submissions/ann/sum.py", "print(42)\n");
    JsonNode result = json.readTree(judge.succeed("contest", "--json", judge.path("contest")));
    assertEquals(
        json.readTree("[{\"contestant\":\"ann\",\"problem\":\"sum\",\"before\":100,\"after\":50}]"),
        result.get("changes"));
    assertFalse(Files.readString(judge.path("contest/results/ranking.csv")).contains("100"));
    assertFalse(Files.exists(judge.path("contest/results/journal.txt")));
  }

  @Test
  void generatedTestsAreStillOursToReplace() throws IOException {
    judge.succeed("generate", "--check", judge.path("generated"));
    judge.write("generated/sum.py", "print(0)\n");
    judge.succeed("generate", judge.path("generated"));
    assertEquals("0\n", Files.readString(judge.path("generated/2.ans")));
  }

  @Test
  void jsonKeepsEveryField() throws IOException {
    assertKeeps("contest.json", judge.succeed("contest", "--json", judge.path("contest")));
    assertKeeps(
        "grade.json",
        judge
            .run(
                "grade",
                "--json",
                judge.path("contest/problems/sum"),
                judge.path("contest/submissions/李明/sum.py"))
            .out());
  }

  private void assertKeeps(String released, String now) throws IOException {
    assertKeeps(released, json.readTree(judge.path(released).toFile()), json.readTree(now));
  }

  private static void assertKeeps(String name, JsonNode released, JsonNode now) {
    assertEquals(released.getNodeType(), now.getNodeType(), name);
    if (released.isObject()) {
      released
          .properties()
          .forEach(
              field -> assertKeeps(field.getKey(), field.getValue(), now.path(field.getKey())));
    } else if (released.isArray()) {
      assertEquals(released.size(), now.size(), name);
      for (int i = 0; i < released.size(); i++) {
        assertKeeps(name, released.get(i), now.get(i));
      }
    } else {
      assertTrue(VARYING.contains(name) || released.equals(now), name + " is now " + now);
    }
  }
}
