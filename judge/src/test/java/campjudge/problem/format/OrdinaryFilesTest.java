package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.Tool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Problems as Notepad, Explorer and Chinese keyboards leave them. */
class OrdinaryFilesTest extends ProblemFixture {
  @ParameterizedTest
  @CsvSource({
    "1, JUDGE.YAML, judge.yaml",
    "1, judge.yml.txt, judge.yaml",
    "1, judge.yaml.yaml, judge.yaml",
    "1, problem.xml.txt, problem.xml",
    "1, CONFIG.YML, config.yaml",
    "testdata/1, testdata/config.yaml.txt, config.yaml",
    "data/secret/1, problem.yaml.txt, problem.yaml",
    "data/secret/1, data/secret/test_group.yml, test_group.yaml",
    "data/secret/1, data/testdata.yaml.txt, testdata.yaml",
    "data/secret/1, submissions/submissions.yml, submissions.yaml"
  })
  void misnamedSettingsAreNeverIgnored(String test, String typed, String meant) throws IOException {
    pairs(test);
    write(typed, "");
    assertRefused(typed, "rename it " + meant);
  }

  @Test
  void aBackupMayLieBesideTheSettings() throws IOException {
    pairs("1");
    write("judge.yaml", "time_limit: 2s\r\n\u001a");
    write("judge.yaml.txt", "time_limit: 3s");
    assertEquals(2000, read().tests().get(0).limits().timeMs());
  }

  @Test
  void slipsInNamesLoseNoTest() throws IOException {
    for (String form : List.of("1.%s.txt.txt", "2。%s", "3.%s ")) {
      write(form.formatted("in"), "");
      write(form.formatted("out"), "");
    }
    assertEquals(List.of("1", "2", "3"), names());
    write("Road4.IN", "");
    write("road4.out", "");
    assertRefused("road4.out", "differs in case", "Road4.IN");
  }

  @Test
  void clutterIsNoTest() throws IOException {
    for (String name :
        List.of("Input/1.txt", "Output/1.txt", "Input/Thumbs.db", "Output/~$1.txt")) {
      write(name, "");
    }
    assertEquals(List.of("1"), names());
  }

  @Test
  void aCopyIsNotCountedAsATest() throws IOException {
    pairs("big", "big-copy", "data (1)", "data (2)");
    assertEquals(4, names().size());
    pairs("big - 副本");
    assertRefused("big - 副本.in", "copy of big.in");
  }

  @Test
  void aCheckerIsNeverPassedOver() throws IOException {
    pairs("1");
    write("spj.exe", "");
    assertRefused("spj.exe", "no source");
    Path source = write("spj.cpp.txt", "registerTestlibCmd(argc, argv);");
    assertEquals(Checker.External.assumed(new Tool(source), Protocol.TESTLIB), checker());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "data/1 | data/config.yaml | time: １５００",
        "testdata/1 | testdata/config.yml | 1.in: {timeLimit: １５００}",
        "data/secret/1 | problem.yaml | limits: {time_limit: １．５}"
      })
  void limitsAreReadBesideTheTestsAndInFullWidth(String test, String file, String text)
      throws IOException {
    pairs(test);
    write(file, text);
    assertEquals(1500, read().tests().get(0).limits().timeMs());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "subtasks: [{score：30}] | full-width colon",
        "subtasks: [{score:30}] | a space",
        "cases: [{input: 1.in，output: 1.ans}] | full-width comma",
        "time_limit: 2s | use 'time'",
        "type: Default | did you mean 'default'"
      })
  void slipsThatHydroWouldIgnoreAreNamed(String text, String cause) throws IOException {
    pairs("1");
    write("config.yaml", text);
    assertRefused("config.yaml:1", cause);
  }

  @Test
  void anchorsRepeatValuesWithinABound() throws IOException {
    pairs("1", "2", "3");
    write(
        "config.yml",
        "1.in: &a {timeLimit: 1500, score: &s 30}\n2.in: {score: 40, <<: *a}\n3.in: {score: *s}");
    assertEquals("SUM[1=30 2=40 3=30]", outline());
    assertEquals(1500, read().tests().get(1).limits().timeMs());
    write("config.yml", "1.in: &a [*a]");
    assertRefused("config.yml:1", "aliases");
    StringBuilder doubling = new StringBuilder("k0: &k0 x\n");
    for (int i = 1; i < 30; i++) {
      doubling.append("k%d: &k%1$d [*k%d, *k%2$d]\n".formatted(i, i - 1));
    }
    write("config.yml", doubling.toString());
    assertRefused("expand too far");
  }
}
