package campjudge.contest.intake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import campjudge.contest.Contest;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OlympiadContestTest extends ContestFixture {
  private void evaldata(String problem, int tests) throws IOException {
    for (int test = 1; test <= tests; test++) {
      write("evaldata/" + problem + test + ".in", "1");
      write("evaldata/" + problem + test + ".ans", "1");
    }
  }

  private static List<String> filesOf(Contest contest, int student, int handIn) throws IOException {
    Path path = contest.contestants().get(student).handIns().get(handIn).path();
    try (Stream<Path> files = Files.walk(path)) {
      return files.filter(Files::isRegularFile).map(Names::of).sorted().toList();
    }
  }

  @Test
  void arbitersSettingsAreReadAndEachDayHasItsOwnProblems() throws Exception {
    evaldata("road", 2);
    evaldata("tree", 1);
    write("setup.cfg", "\uFEFFNAME=Mock\r\n");
    write(
        "task1_1.info",
        """
        NAME=road
        TYPE=SOURCE
        RUN=
        LIMIT=2
        MEMLIMITS=512
        PLUG=line_e
        CCL=cpp@g++ -o %o %i -O2 -lm
        MARK=1@30
        MARK=2@70
        """
            .replace("\n", "\r\n"));
    write("task2_1.info", "NAME=tree\n");
    write("players/day1/HL-001/road/road.cpp", "a");
    write("players/day2/HL-001/tree/tree.cpp", "a");
    write("players/day2/HL-002/road/road.cpp", "a");
    write("task2_2.info", "NAME=maze\n");
    evaldata("maze", 1);
    Contest contest = read();
    assertEquals("Mock", contest.title());
    assertEquals(List.of("HL-001", "HL-002"), students(contest));
    assertEquals(
        List.of("road=players/day1/HL-001/road/road.cpp", "tree=players/day2/HL-001/tree/tree.cpp"),
        labels(contest));
    Problem road = contest.problems().get(0).problem();
    assertEquals(List.of(30.0, 70.0), road.tests().stream().map(TestCase::maxScore).toList());
    assertEquals(new Limits(2000, 512L << 20, null), road.tests().get(0).limits());
    assertEquals(List.of(new Rules.Flags("cpp", List.of("-O2", "-lm"))), road.rules().flags());
    assertEquals("road.in", road.rules().inputFile());
    assertEquals("the comparer line_e is not run: lines are compared", road.guesses().get(0) + "");
  }

  @Test
  void withoutSettingsTheTestsNamesTellTheProblems() throws Exception {
    evaldata("p1", 12);
    evaldata("road", 21);
    write("players/HL-001/road/road.cpp", "a");
    assertEquals(
        List.of("p1 12", "road 21"),
        read().problems().stream()
            .map(slot -> slot.name() + " " + slot.problem().tests().size())
            .toList());
    write("evaldata/road23.in", "1");
    assertRefused("road23.in");
  }

  @Test
  void whatArbiterWouldJudgeOtherwiseIsRefusedByName() throws Exception {
    evaldata("road", 1);
    write("players/HL-001/road/road.cpp", "a");
    write("filter/road_e", "");
    assertRefused("filter/road_e");
    write("task1_1.info", "NAME=road\nTYPE=ANSWER\n");
    assertRefused("TYPE=ANSWER");
    write("task1_1.info", "NAME=road\nSAMPLES=2\n");
    assertRefused("has no road2.in");
    write("task1_1.info", "NAME=road\nPLUG=real_e\n");
    write("evaldata/road1.ans", "0.5");
    assertRefused("real_e");
  }

  @Test
  void theTasksOfACmsContestAreItsProblems() throws Exception {
    write("contest.yaml", "name: con\ndescription: Day 1\ntasks: [road]\nusers: []\n");
    write("road/1.in", "1");
    write("road/1.out", "1");
    assertRefused("is a CMS contest");
    write("submissions/ann/road.cpp", "a");
    assertEquals("Day 1", read().title());
    assertEquals(List.of("road=submissions/ann/road.cpp"), labels(read()));
  }

  @Test
  void ioAppliesToAllButProblemsWithAGrader() throws Exception {
    problems("road", "tree");
    write("problems/tree/judge.yaml", "grader: grader\n");
    write("problems/tree/grader/grader.cpp", "int main() {}");
    write("submissions/ann/road.cpp", "a");
    write("contest.yaml", "io: files\n");
    Contest contest = read();
    assertEquals("road.out", contest.problems().get(0).problem().rules().outputFile());
    assertNull(contest.problems().get(1).problem().rules().outputFile());
    assertNoted(contest, "tree: 'io' does not apply");
    write("contest.yaml", "flags: {c++: -O2}\n");
    assertRefused("c++");
  }

  @Test
  void aCopyOfTheSampleGraderIsNeverTheSubmission() throws Exception {
    problems("tree");
    write("problems/tree/judge.yaml", "grader: grader\n");
    write("problems/tree/grader/grader.cpp", "int main() {}");
    write("problems/tree/grader/tree.h", "int f();");
    for (String student : List.of("ann", "bo")) {
      write("submissions/" + student + "/tree/grader.cpp", "#include \"tree.h\"\nint main() {}");
      write("submissions/" + student + "/tree/tree.h", "int f();");
    }
    write("submissions/ann/tree/sol.cpp", "#include \"tree.h\"\nint f() { return 1; }");
    Contest contest = read();
    assertEquals(List.of("tree=submissions/ann/tree/sol.cpp"), labels(contest));
    assertEquals(List.of("sol.cpp"), filesOf(contest, 0, 0));
    assertNoted(contest, "tree: no source file, only submissions/bo/tree/grader.cpp");
  }

  @Test
  void outputsAreFoundButNotWhatAProgramLeft() throws Exception {
    problems("maze", "road");
    write("problems/road/2.in", "2");
    write("problems/road/2.out", "2");
    write("problems/road/judge.yaml", "type: output-only\n");
    write("submissions/ann/road/1.out", "1");
    write("submissions/ann/road/road.cpp", "int main() {}");
    write("submissions/ann/maze/2.out", "2");
    write("submissions/ann/2.out", "2");
    write("submissions/bo/ROAD2.OUT", "2");
    write("submissions/cy/road.cpp", "int main() {}");
    Contest contest = read();
    assertEquals(List.of("road=submissions/ann/road", "road=submissions/bo"), labels(contest));
    assertEquals(List.of("1.out"), filesOf(contest, 0, 0));
    assertEquals(List.of("2.out"), filesOf(contest, 1, 0));
    assertNoted(contest, "road: no output for 2.out");
    assertNoted(contest, "road: passed over submissions/ann/2.out");
    assertNoted(contest, "but there is only submissions/cy/road.cpp");
  }
}
