package campjudge.contest.intake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import campjudge.problem.Checker;
import campjudge.problem.Counting;
import campjudge.problem.Group;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.Tool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LemonContestTest extends ContestFixture {
  private static final String CDF =
      """
      {"contestTitle": "Day 1", "contestants": [{"contestantName": "bo", "score": [[]]}],
       "tasks": [{"sourceFileName": "road", "taskType": 0, "subFolderCheck": false,
         "standardInputCheck": false, "inputFileName": "road.in", "standardOutputCheck": true,
         "comparisonMode": 1, "realPrecision": 3, "diffArguments": "-w", "specialJudge": "spj.exe",
         "compilerConfiguration": {"python": "disable"},
         "testCases": [
           {"fullScore": 30, "timeLimit": 1500, "memoryLimit": 64,
            "inputFiles": ["Road/1.in"], "outputFiles": ["road\\\\1.ans"]},
           {"fullScore": 70, "timeLimit": 1000, "memoryLimit": 64, "outputFiles": ["road/2.ans"],
            "inputFiles": ["road/2.in", "1_lemon_SUbtaskDEPENDENCE_fLAg"]}]}]}
      """;

  @BeforeEach
  void contest() throws IOException {
    for (String name : List.of("1.in", "1.ans", "2.in", "2.ans")) {
      write("data/road/" + name, "1");
    }
    write("source/ann/road.cpp", "x");
    write("source/ann/road/road.cpp", "x");
    write("day1.cdf", CDF);
  }

  private void change(String from, String to) throws IOException {
    write("day1.cdf", CDF.replace(from, to));
  }

  private Problem problem() throws Exception {
    return read().problems().get(0).problem();
  }

  private Checker checkerOfMode(int mode) throws Exception {
    change("Mode\": 1", "Mode\": " + mode);
    return problem().tests().get(0).checker();
  }

  @Test
  void readsTasksAndContestants() throws Exception {
    assertEquals("Day 1", read().title());
    assertEquals(List.of("ann", "bo"), students(read()));
    Problem problem = problem();
    assertEquals(100, problem.scoring().maxScore());
    assertEquals(List.of("subtask 1"), ((Group) problem.scoring().children().get(1)).requires());
    assertEquals(
        new Limits(7500, 64 << 20, null),
        problem.rules().limitsFor("java", problem.tests().get(0).limits()));
    assertEquals("road.in", problem.rules().inputFile());
    assertNull(problem.rules().outputFile());
    assertEquals(List.of("c", "cpp", "go", "java", "pascal", "rust"), problem.rules().languages());
  }

  @Test
  void saysWhatOnlyLemonsOwnMachineKnows() throws Exception {
    change(
        "\"python\": \"disable\"",
        "\"python\": \"disable\", \"g++\": \"disable\", \"G++14\": \"O2\"");
    assertEquals(
        List.of("c", "cpp", "go", "java", "pascal", "rust"), problem().rules().languages());
    assertEquals(
        List.of(
            "Java gets Lemon's preset 5 times the time",
            "the judge's own flags for G++14, not 'O2'"),
        problem().guesses().stream().map(Object::toString).toList());
    assertEquals(new Counting(true, false), problem().rules().counting());
  }

  @Test
  void looksFirstWhereLemonWould() throws Exception {
    assertEquals(List.of("road=source/ann/road.cpp"), labels(read(true)));
    assertEquals(List.of("road=source/ann/road.cpp"), labels(read()));
    change("FolderCheck\": false", "FolderCheck\": true");
    assertEquals(List.of("road=source/ann/road/road.cpp"), labels(read()));
  }

  @Test
  void comparesAsTheModeSays() throws Exception {
    assertEquals(new Checker.LemonLines(false), checkerOfMode(0));
    assertEquals(new Checker.Stock(StockChecker.LCMP), checkerOfMode(1));
    assertEquals(
        new Checker.Tokens(false, false, new Checker.Tolerance(1e-3, 1e-3)), checkerOfMode(3));
    change("Mode\": 1", "Mode\": 2");
    assertRefused("the diff argument '-w'");
    change("Mode\": 1", "Mode\": 4");
    write("data/spj.exe", "MZ");
    assertRefused("data/spj.exe has no source");
    Path source = write("data/spj.cpp", "x");
    assertEquals(
        new Checker.External(List.of(new Tool(source)), Protocol.LEMON, List.of()),
        checkerOfMode(4));
    assertEquals(
        List.of("subtask 1/1 30.0", "subtask 2/2 70.0"),
        problem().tests().stream().map(test -> test.name() + " " + test.maxScore()).toList());
  }

  @Test
  void refusesWhatItCannotHonour() throws Exception {
    change("road/2.ans", "../../2.ans");
    assertRefused("leads outside");
    change("road/2.ans", "road/3.ans");
    assertRefused("task road: test case 2: data/road/3.ans is missing");
    change("1_lemon", "2_lemon");
    assertRefused("not an earlier one");
    change("Type\": 0", "Type\": 4");
    assertRefused("taskType 4");
    change("1500", "\"soon\"");
    assertRefused("day1.cdf:7: is not JSON as LemonLime writes it at 'timeLimit'");
    write("day1.cdf", " \u0011\u0011'binary");
    assertRefused("old binary format");
  }
}
