package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.BadInputException;
import campjudge.problem.Materials;
import campjudge.problem.StatementFile;
import campjudge.problem.Statements;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MaterialsTest extends ProblemFixture {
  @Test
  void aProblemKnowsItsFormatAndWhatShowedIt() throws IOException {
    pairs("1");
    assertEquals(new Materials.Detected("bare", root), read().materials().detected().orElseThrow());
    write("config.yaml", "time: 1s\n");
    assertEquals(
        new Materials.Detected("hydro", root.resolve("config.yaml")),
        read().materials().detected().orElseThrow());
  }

  @Test
  void aPackageHasItsTitleAndStatements() throws IOException {
    pairs("data/secret/1");
    write(
        "problem.yaml",
        "problem_format_version: 2025-09\nname: {en: Sum, zh: 求和}\nlimits: {time_limit: 1}\n");
    write("statement/problem.zh.md", "求和");
    Statements found = read().materials().statements();
    assertEquals(Optional.of(new Statements.Title("Sum", "求和")), found.title());
    assertEquals(
        List.of("problem.zh.md"), found.files("sum").stream().map(StatementFile::name).toList());
  }

  @Test
  void aBrokenRecipeFailsOnlyWhenItIsAskedFor() throws IOException {
    pairs("1");
    write("judge.yaml", "stress: Gone.java\ngenerate: {2: Lost.java 5}\n");
    assertEquals(List.of("1"), names());
    Materials materials = read().materials();
    assertTrue(
        assertThrows(BadInputException.class, materials::stress)
            .reason()
            .toString()
            .contains("no file 'Gone.java'"));
    assertTrue(
        assertThrows(BadInputException.class, materials::recipe)
            .reason()
            .toString()
            .contains("no file 'Lost.java'"));
  }

  @Test
  void testsThatLieElsewhereAreWatched() throws IOException {
    pairs("../tests/1");
    write("judge.yaml", "data: " + outside.resolve("tests") + "\n");
    assertEquals(Set.of(root, outside.resolve("tests")), read().materials().watched());
  }
}
