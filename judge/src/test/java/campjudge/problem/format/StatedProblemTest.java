package campjudge.problem.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import campjudge.problem.Checker;
import campjudge.problem.Rules;
import campjudge.problem.Statements;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a coach states in {@code judge.yaml}. */
class StatedProblemTest extends ProblemFixture {
  private void state(String text) throws IOException {
    write("judge.yaml", "time_limit: 1s\nmemory_limit: 64m\n" + text + "\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[1, 2, 03]",
        "1-3",
        "1..3",
        "[1 - 3]",
        "1 to 3",
        "１～３",
        "1，2、3",
        "【1，2，3】",
        "road1-road3",
        "road01..03",
        "[1.in, road2.in, ROAD3]",
        "1 2 3",
        "'road?'",
        "[3, 1-3]",
        "1.in-3.in"
      })
  void readsTestsAsPeopleTypeThem(String typed) throws IOException {
    pairs("sample1", "road1", "road2", "road3", "road10");
    state(
        "samples: sample*\nsubtasks:\n- score: 30\n  tests: "
            + typed
            + "\n- {score: 70, tests: 010, needs: 1}");
    assertEquals(
        "SUM[sample1=0 MIN[road1=30 road2=30 road3=30] MIN<subtask 1>[road10=70]]", outline());
    assertEquals(List.of(), guesses(read()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{name: b, score: 1, tests: 9} | :5: '9' matches no test",
        "{name: b, score: 1, tests: 'big*'} | :5: 'big*' matches no test",
        "{name: b, score: 1, tests: 2-999999999} | :5: '2-999999999' includes 4",
        "{name: b, score: 1, tests: 3-2} | :5: '3-2' runs backwards",
        "{name: b, score: 1, tests: 2} | :3: no subtask has test 3",
        "{name: A, score: 1, tests: 2-3} | :5: two subtasks are called 'A'",
        "{name: b, score: 1, tests: 2-3, needs: c} | :5: no subtask is called 'c'",
        "{name: b, score: 1, tests: 2-3, needs: b} | :5: subtask 'b' needs itself",
        "{name: b, tests: 2-3} | :5: subtask 'b' has no 'score'",
        "{name: b, score: 1, tests: []} | :5: subtask 'b' has no 'tests'",
        "{name: b, score: 1, tests: 2-3, rule: max} | max",
        "2-3 | :5: write each subtask like"
      })
  void namesTheCauseAndTheLine(String second, String refusal) throws IOException {
    pairs("1", "2", "3");
    state("subtasks:\n- {name: a, score: 1, tests: 1}\n- " + second);
    assertRefused(refusal);
  }

  @Test
  void refusesANumberThatTwoTestsHave() throws IOException {
    pairs("big1", "small1");
    state("subtasks: [{score: 100, tests: 1}]");
    assertRefused("may mean big1, small1");
  }

  @Test
  void prefersATestsOwnNameToARange() throws IOException {
    pairs("1-1", "1-2", "2-1");
    state("subtasks: [{score: 40, tests: 1-2}, {score: 60, rule: sum, tests: [1-1, 2-*]}]");
    assertEquals("SUM[MIN[1-2=40] SUM[1-1=30 2-1=30]]", outline());
  }

  @Test
  void countsATestInSeveralSubtasksOnce() throws IOException {
    pairs("1", "2");
    state("subtasks: [{score: 40, tests: 1}, {score: 60, tests: 1-2}]");
    assertEquals("SUM[MIN[1=40] MIN[1 (2)=60 2=60]]", outline());
    assertEquals(
        List.of("1", "2"), TestCase.distinct(read().tests()).stream().map(TestCase::name).toList());
  }

  @Test
  void keepsSamplesOutOfGlobsAndSums() throws IOException {
    pairs("00", "01", "02");
    state("samples: 00\nsubtasks: [{score: 100, rule: sum, tests: '*'}]");
    assertEquals("SUM[00=0 SUM[01=50 02=50]]", outline());
    state("samples: 00");
    assertEquals("SUM[00=0 01=50 02=50]", outline());
  }

  @Test
  void doesNotShowAListedTestThatOnlyLooksLikeASample() throws IOException {
    pairs("1", "ex1");
    state("subtasks: [{score: 100, tests: [1, ex1]}]");
    assertFalse(read().tests().stream().anyMatch(test -> test.sample()));
  }

  @Test
  void givesSubtasksOnlyToAPackageThatHasNone() throws IOException {
    write("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nname: Own\n");
    pairs("data/sample/1", "data/secret/a/1", "data/secret/a/2");
    state("title: {en: Roads, zh: 道路}\nsubtasks: [{score: 30, tests: 1}, {score: 70, tests: a/2}]");
    assertEquals("SUM[sample/1=0 MIN[secret/a/1=30] MIN[secret/a/2=70]]", outline());
    assertEquals(List.of(), guesses(read()));
    assertEquals(
        new Statements.Title("Roads", "道路"), read().materials().statements().title().orElseThrow());
    write("data/secret/a/test_group.yaml", "max_score: 100\n");
    assertRefused("subtasks of its own, such as 'secret/a'");
    state("samples: a/1");
    assertRefused("state 'subtasks' too");
  }

  @Test
  void findsTheNameThatAGraderCallsTheSubmission() throws IOException {
    pairs("1");
    write("grader/grader.py", "import road\n");
    assertRefused("'grader:'");
    state("grader: grader");
    assertRefused("cannot tell by what name grader.py");
    state("grader: {folder: grader, name: road}");
    assertEquals(
        List.of("road"),
        read().rules().includes().stream().map(Rules.Include::submission).toList());
    write("grader/road.h", "");
    state("grader: grader");
    assertEquals(
        List.of("road"),
        read().rules().includes().stream().map(Rules.Include::submission).toList());
  }

  @Test
  void setsTheKindOfTask() throws IOException {
    pairs("1");
    state("type: output-only");
    assertEquals(new TaskKind.OutputOnly(), read().kind());
    state("type: communication");
    assertRefused("name the manager");
    write("manager.cpp", "");
    state("type: communication\nmanager: manager.cpp\nprocesses: 2");
    assertEquals(2, assertInstanceOf(TaskKind.Communication.class, read().kind()).processes());
    assertEquals(new Checker.None(), checker());
    state("manager: manager.cpp");
    assertRefused("'manager' has no use");
  }

  @Test
  void readsOrRefusesDamagedSubtasks() throws IOException {
    pairs("0", "1", "2", "3");
    assertSurvivesDamage(
        "judge.yaml",
        "samples: [0]\nsubtasks:\n- {name: a, score: 30, tests: 1-2}\n- {name: b, score: 70, rule: sum, tests: ['*'], needs: [a]}\n");
  }
}
