package campjudge.report.contest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the report says of files that were not graded. */
class RejectedFilesTest {
  private Judge judge;

  @BeforeEach
  void makeContest(@TempDir Path folder) throws IOException {
    judge = new Judge(folder);
    judge.problem("day/problems/road", "1", "1");
    judge.problem("day/problems/tree", "1", "1");
  }

  private void handIn(String... files) throws IOException {
    for (String file : files) {
      judge.java("day/submissions/" + file, "System.out.println(1);");
    }
  }

  private String written(String name) throws IOException {
    return Files.readString(judge.path("day/results/" + name));
  }

  private String section(String student, int problem) throws IOException {
    return written("students/" + student + ".html")
        .split("<section", -1)[problem]
        .split("</section>", -1)[0];
  }

  @Test
  void aRejectedFileIsNotNothing() throws IOException {
    handIn("ann/road/Road.java", "bo/road.java", "cy/road.docx", "di/road.rar");
    judge.succeed("contest", "--strict-names", judge.path("day"));
    for (List<String> expected :
        List.of(
            List.of("ann", "Road.java", "wrong name"),
            List.of("bo", "road.java", "wrong folder"),
            List.of("cy", "road.docx", "wrong file"),
            List.of("di", "road.rar", "not opened"))) {
      String student = expected.get(0);
      String road = section(student, 1);
      assertTrue(
          road.contains("Handed in, but not graded") && road.contains(expected.get(1)), road);
      assertFalse(road.contains("Nothing handed in"), road);
      assertTrue(section(student, 2).contains("Nothing handed in"), student);
      assertTrue(
          written("index.html")
              .contains(student + ".html#problem-1\"><span class=\"en\">" + expected.get(2)),
          student);
      assertTrue(
          written("ranking.csv")
              .lines()
              .anyMatch(
                  line -> line.contains("\"" + student + "\"") && line.contains(expected.get(1))),
          student);
    }
  }

  @Test
  void aFileForNoKnownProblemLeavesEveryEmptyOneInDoubt() throws IOException {
    handIn("ann/road.java", "ann/tere.java", "bo/road.java", "bo-tree.java", "cy.rar");
    judge.succeed("contest", judge.path("day"));
    for (List<String> expected :
        List.of(
            List.of("ann", "tere.java"), List.of("bo", "bo-tree.java"), List.of("cy", "cy.rar"))) {
      String tree = section(expected.get(0), 2);
      assertTrue(tree.contains(Rejection.UNSURE.english()) && tree.contains(expected.get(1)), tree);
    }
    assertFalse(section("ann", 1).contains("tere.java"));
  }

  @Test
  void everyFileIsNamedThoughTheTerminalStaysBrief() throws IOException {
    List<String> files =
        new ArrayList<>(List.of("ann/road.java", "ann/road.exe", "ann/notes/a.txt"));
    for (int i = 1; i <= 8; i++) {
      files.addAll(List.of("ann/try" + i + ".java", "ann/data" + i + ".in"));
    }
    handIn(files.toArray(String[]::new));
    String terminal = judge.succeed("contest", judge.path("day"));
    assertTrue(terminal.contains("try5.java and 3 more"), terminal);
    assertFalse(terminal.contains("road.exe"), terminal);
    for (String name : List.of("index.html", "students/ann.html", "ranking.json")) {
      String text = written(name);
      assertEquals(
          List.of(), files.stream().skip(1).filter(file -> !text.contains(file)).toList(), name);
    }
  }
}
