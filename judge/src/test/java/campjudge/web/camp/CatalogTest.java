package campjudge.web.camp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.cli.Camps;
import campjudge.problem.Overrides;
import campjudge.problem.format.Problems;
import campjudge.problem.format.SomeLanguages;
import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  @TempDir Path folder;
  private Judge judge;
  private Catalog catalog;
  private int loads;

  @BeforeEach
  void makeCatalog() throws IOException {
    judge = new Judge(folder);
    catalog =
        Camps.catalog(
            judge,
            path -> {
              loads++;
              return Problems.read(path, Overrides.NONE, SomeLanguages.USUAL);
            });
  }

  @Test
  void aBrokenFolderIsReadEverLessOftenUntilItChanges() throws Exception {
    judge.write("camp/p/1.in", "1\n");
    for (int i = 0; i < 100; i++) {
      catalog.refresh();
    }
    assertEquals(List.of(), catalog.readyNames());
    assertTrue(loads < 15, loads + " loads");

    judge.write("camp/p/1.out", "1\n");
    catalog.refresh();
    assertEquals(List.of("p"), catalog.readyNames());
    int before = loads;
    catalog.refresh();
    assertEquals(before, loads);
  }

  @Test
  void testsThatLieElsewhereAreFollowed() throws Exception {
    judge.write("camp/p/judge.yaml", "data: ../../tests\n");
    catalog.refresh();
    writeTest("sample/1");
    writeTest("secret/small/1");
    catalog.refresh();
    catalog.refresh();
    assertEquals(2, testCount());

    writeTest("secret/large/1");
    assertEquals(3, testCount());

    Files.delete(judge.path("tests/sample/1.out"));
    for (int i = 0; i < 20; i++) {
      catalog.refresh();
    }
    assertEquals(List.of(), catalog.readyNames());
    writeTest("sample/1");
    catalog.refresh();
    assertEquals(3, testCount());
  }

  @Test
  void aCaseWithNoInputAddsNothingToWatch() throws Exception {
    judge.write("camp/p/problem.yaml", "title: P\n");
    judge.write("camp/p/testdata/1.out", "1\n");
    judge.write(
        "camp/p/testdata/config.yaml", "subtasks:\n- score: 100\n  cases:\n  - output: 1.out\n");
    catalog.refresh();
    Path own = judge.path("camp/p");
    assertEquals(Set.of(own), catalog.find("p").orElseThrow().problem().materials().watched());
  }

  @Test
  void aLinkToNoZipIsABrokenProblem() throws Exception {
    Files.createDirectories(judge.path("camp"));
    Files.createSymbolicLink(judge.path("camp/gone.zip"), judge.path("nowhere.zip"));
    catalog.refresh();
    assertTrue(
        catalog.items().stream()
            .anyMatch(item -> item.name().equals("gone") && item instanceof Catalog.Broken));
  }

  private void writeTest(String name) throws IOException {
    judge.write("tests/" + name + ".in", "1\n");
    judge.write("tests/" + name + ".out", "1\n");
  }

  private int testCount() throws InterruptedException {
    return catalog.current("p").orElseThrow().problem().tests().size();
  }
}
