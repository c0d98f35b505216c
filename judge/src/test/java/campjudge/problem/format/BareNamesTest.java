package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.problem.Group;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.format.loose.TestName;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the names of a bare folder's files say of samples, subtasks and other judges. */
class BareNamesTest extends ProblemFixture {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "sample-01",
        "sample1",
        "Example",
        "road.dummy1",
        "样例1",
        "大样例",
        "samples/1",
        "Sample/1",
        "examples/1",
        "down/road1",
        "样例/1",
        "ex_road1",
        "demo1",
        "eg1",
        "smp1",
        "s1.sample.01",
        "00_sample_00",
        "roadSample2",
        "samples_1",
        "roadsample1",
        "bigexample"
      })
  void aSampleEarnsNothing(String name) throws IOException {
    pairs(name, "1", "2");
    assertEquals("SUM[" + name + "=0 1=50 2=50]", outline());
    assertEquals(1, read().tests().stream().filter(TestCase::sample).count());
  }

  @ParameterizedTest
  @CsvSource({
    "sample1 sample2, SUM[sample1=50 sample2=50]",
    "example1 example_sample_1, SUM[example_sample_1=0 example1=100]",
    "sample_1 sample_sample_1, SUM[sample_sample_1=0 sample_1=100]",
    "example1 example/example1, SUM[example/example1=0 example1=100]",
    "1 counter-example extra hex1, SUM[1=25 counter-example=25 extra=25 hex1=25]",
    "secret/1 secret/sample, SUM[secret/1=50 secret/sample=50]",
    "resample1 resample2, SUM[resample1=50 resample2=50]",
    "r1a r1b r2, SUM[MIN[r1a=50 r1b=50] MIN[r2=50]]",
    "r0 r1ocen r1a r1b r2a, SUM[r0=0 r1ocen=0 MIN[r1a=50 r1b=50] MIN[r2a=50]]",
    "n1k n1m n2k n2m, SUM[n1k=25 n1m=25 n2k=25 n2m=25]",
    "s1.1.01 s1.1.02 s1.2.03, SUM[MIN[s1.1.01=50 s1.1.02=50] MIN[s1.2.03=50]]",
    "sub1_big sub1_min sub2_big, SUM[MIN[sub1_big=50 sub1_min=50] MIN[sub2_big=50]]"
  })
  void namesAreReadAsArchivesMeanThem(String names, String outline) throws IOException {
    pairs(names.split(" "));
    assertEquals(outline, outline());
  }

  @Test
  void aProblemMayBeCalledSample() throws IOException {
    root = root.resolveSibling("Sample");
    pairs("sample1", "sample2", "sample3", "hack");
    assertEquals("SUM[hack=25 sample1=25 sample2=25 sample3=25]", outline());
  }

  @Test
  void saysWhatItGuessedButNotWhatWasSet() throws IOException {
    pairs("sample1", "1-1", "1-2", "2-1");
    assertEquals(
        "no settings found: 1 s, 256 MiB; 1 sample; 2 all-or-nothing subtasks of 50 points",
        String.join("; ", guesses(read())));
    pairs("hack");
    write("judge.yaml", "time_limit: 2s");
    assertEquals(
        List.of(
            "no subtasks, as test hack fits none (rename it)", "1 sample", "4 tests of 25 points"),
        guesses(Problems.read(root, new Overrides(null, 1L << 26), SomeLanguages.USUAL)));
  }

  /** Patterns take the side's word, the group's number, and the test's number and letter. */
  private record Archive(String test, String sample, String input, String answer) {}

  @Test
  void everyArchiveYieldsTheGroupsThatItWasMadeOf() throws IOException {
    Random random = new Random(13);
    List<Archive> archives =
        List.of(
            new Archive("road.%1$s.%2$d%4$c", "road.dummy.%1$s.%3$d", "in", "out"),
            new Archive("sample.%1$s.%2$d%4$c", "sample.dummy.%1$s.%3$d", "in", "out"),
            new Archive("road2.%1$s.%2$d%4$c", "road2.dummy.%1$s.%3$d", "in", "out"),
            new Archive("%1$s/%2$02d-%3$02d.txt", "%1$s/sample-%3$02d.txt", "in", "out"),
            new Archive("s1.%2$d-%3$02d.%1$s", "s1.sample.%3$02d.%1$s", "in", "out"),
            new Archive("tests/road_%2$d_%3$d.%1$s", "tests/road_sample_%3$d.%1$s", "IN", "ans"));
    for (int round = 0; round < 60; round++) {
      root = Files.createTempDirectory(outside, "");
      Archive archive = archives.get(round % archives.size());
      List<Integer> sizes = new ArrayList<>(List.of(2 + random.nextInt(3)));
      random.ints(1 + random.nextInt(11), 1, 4).forEach(sizes::add);
      int samples = random.nextInt(4);
      for (String side : List.of(archive.input(), archive.answer())) {
        for (int group = 0; group <= sizes.size(); group++) {
          String naming = group == 0 ? archive.sample() : archive.test();
          for (int test = 0; test < (group == 0 ? samples : sizes.get(group - 1)); test++) {
            write(naming.formatted(side, group, test + 1, 'a' + test), "");
          }
        }
      }
      Problem problem = read();
      assertEquals(
          sizes,
          problem.scoring().children().stream()
              .filter(Group.class::isInstance)
              .map(group -> group.tests().size())
              .toList(),
          archive.test());
      assertEquals(100, problem.scoring().maxScore(), 1e-9);
      assertEquals(samples, problem.tests().stream().filter(test -> test.maxScore() == 0).count());
    }
  }

  @Test
  void pairsTheFilesOfOldUsacoArchives() throws IOException {
    for (String name : List.of("I.1", "O.1", "I.10", "O.10")) {
      write(name, "");
    }
    assertEquals("SUM[1=50 10=50]", outline());
    assertEquals("O.1", TestName.answerFor("I.1", "out").orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({
    "task.yaml.orig, '', task-maker",
    "dataconf.xml, '', Cena",
    "spec.cpp, '#include <tcframe/spec.hpp>', tcframe",
    "info.toml, '', library-checker",
    "tests/info, '{\"test_cases\": {}}', QDUOJ"
  })
  void anotherJudgesPackageIsRefusedWhicheverFolderIsNamed(String file, String text, String format)
      throws IOException {
    pairs("tests/1");
    write(file, text);
    write("judge.yaml", "time_limit: 2s");
    assertRefused(file, format + " packages");
    root = root.resolve("tests");
    assertRefused(format + " packages");
  }

  @ParameterizedTest
  @CsvSource({
    "evaldata/road1.in, '', Arbiter",
    "export.xml, '<?xml?><fps version=\"1.2\">', FPS",
    "problem.xml, '<fps>', FPS",
    "Task.yaml.txt, '', task.yaml",
    "Problem.conf, '', problem.conf",
    "data.yaml, '', data.yml",
    "subtasks.txt, '', subtasks or points",
    "scores.json, '', subtasks or points",
    "conf.yaml, '', subtasks or points",
    "config.yml, 'scores: {1: 100}', neither Hydro's",
    "timelimit.txt, 2, time_limit",
    ".timelimit, 2, time_limit",
    "memory_limit, 64, memory_limit"
  })
  void noSettingsArePassedOver(String file, String text, String phrase) throws IOException {
    pairs("1");
    write(file, text);
    assertRefused(phrase);
  }

  @Test
  void statementsAndSettledLimitsAreNoObstacle() throws IOException {
    root = root.resolveSibling("score");
    pairs("1");
    for (String name : List.of("score.txt", "problem.txt", "spec.cpp", "info", "timelimit.txt")) {
      write(name, "2");
    }
    write("judge.yaml", "time_limit: 2s");
    assertEquals(List.of("1"), names());
  }

  @Test
  void aLemonTasksTestsNameTheSettingsThatTheyLack() throws IOException {
    pairs("data/road/1");
    write("day1.cdf", "{}");
    root = root.resolve("data/road");
    assertEquals(
        "the settings in day1.cdf are read only by 'judge contest'", guesses(read()).get(1));
  }

  @Test
  void theTestsOfAPackageThatWeReadAreNoBareFolder() throws IOException {
    pairs("data/secret/1");
    write("problem.yaml", "");
    root = root.resolve("data/secret");
    assertRefused("give its folder");
  }
}
