package campjudge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.store.Workspace;
import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsFolderTest {
  private static final String WRONG = "System.out.println(0);";

  private Judge judge;
  private Path contest;
  private Path out;

  @BeforeEach
  void makeContest(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    contest = judge.path("one");
    out = judge.path("out");
    judge.problem("one/problems/a", "inputA", "answerA", "inputB", "answerB");
    judge.java("one/submissions/ann/a.java", WRONG);
    judge.java("one/submissions/bob/a.java", "throw new Error(new Scanner(System.in).next());");
  }

  private Map<String, String> published() throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (Stream<Path> walk = Files.walk(out)) {
      for (Path file : walk.filter(Files::isRegularFile).toList()) {
        files.put(out.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return files;
  }

  private List<String> holding(String text) throws IOException {
    return published().entrySet().stream()
        .filter(file -> file.getValue().contains(text))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Lays the folder out as it was when it held its own journal. */
  private void putJournalBack() throws IOException {
    try (Stream<Path> journals = Files.list(contest.resolve(".journals"))) {
      Files.move(
          journals.findFirst().orElseThrow().resolve("journal.txt"), out.resolve("journal.txt"));
    }
    Workspace.delete(contest.resolve(".journals"));
    Files.delete(out.resolve(".report-contest"));
  }

  @Test
  void onlyAStudentsPageQuotesATestAndOnlyTheFirstFailed() throws IOException {
    String coachs = judge.succeed("contest", contest, "--out", out, "--json");
    assertTrue(coachs.contains("answerB") && coachs.contains("inputB"), coachs);
    assertEquals(List.of("students/ann.html"), holding("answerA"));
    assertEquals(List.of("students/ann.html", "students/bob.html"), holding("inputA"));
    assertEquals(List.of(), holding("answerB"));
    assertEquals(List.of(), holding("inputB"));
  }

  @Test
  void aJournalAmongTheReportsIsResumedAndMovedOut() throws IOException {
    judge.succeed("contest", contest, "--out", out);
    putJournalBack();
    Workspace.delete(judge.cache().resolve("entries"));
    judge.write("out/students/." + UUID.randomUUID() + ".partial", "answerB");
    assertFalse(
        judge.succeed("contest", contest, "--out", out, "--json").contains("\"cached\":false"));
    assertEquals(List.of(), holding("answerB"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherContestIsRefusedButTheSameMayMoveAndChange(boolean unmarked) throws IOException {
    judge.succeed("contest", contest, "--out", out);
    if (unmarked) {
      putJournalBack();
    }
    Map<String, String> before = published();
    judge.problem("two/problems/a", "1", "2");
    judge.java("two/submissions/ann/a.java", "System.out.println(2);");
    judge.run("contest", judge.path("two"), "--out", out).assertFailed(2, "another contest");
    assertEquals(before, published());

    Path moved = Files.move(contest, judge.path("renamed"));
    judge.run("contest", judge.path("two"), "--out", out).assertFailed(2, "another contest");
    Files.move(moved.resolve("submissions/bob"), moved.resolve("submissions/cat"));
    judge.succeed("contest", moved, "--out", out);
    assertTrue(Files.exists(out.resolve("students/cat.html")));
    assertFalse(Files.exists(out.resolve("students/bob.html")));
  }
}
