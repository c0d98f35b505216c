package campjudge.problem.format.polygon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Protocol;
import campjudge.problem.StockChecker;
import campjudge.problem.TaskKind;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.problem.format.ProblemFixture;
import campjudge.problem.format.Settings;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import campjudge.problem.setter.SetterFiles;
import campjudge.problem.setter.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PolygonPackageTest extends ProblemFixture {
  private static final String XML =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <problem><judging input-file="road.in" output-file="stdout" os="Windows">
        <testset name="pretests"><time-limit>9</time-limit></testset>
        <testset name="tests">
          <time-limit>1500</time-limit><memory-limit>67108864</memory-limit>
          <test-count>4</test-count>
          <input-path-pattern>tests/%02d</input-path-pattern>
          <answer-path-pattern>tests/%02d.a</answer-path-pattern>
          <tests>
            <test sample="true"/><test group="big" points="70.0"/>
            <test group="small" points="30"/><test group="big" points="0"/>
          </tests>
          <groups>
            <group name="small" points-policy="each-test"/>
            <group name="big" points="70" points-policy="complete-group" feedback-policy="icpc">
              <dependencies><dependency group="small"/></dependencies>
            </group>
          </groups>
        </testset></judging>
        <assets>
          <checker name="std::ncmp.cpp"><source path="files/check.cpp"/></checker>
          <validators><validator><source path="files/val.cpp"/></validator></validators>
          <solutions>
            <solution tag="time-limit-exceeded"><source path="solutions/slow.cpp"/></solution>
            <solution tag="do-not-run"><source path="solutions/draft.cpp"/></solution>
          </solutions>
        </assets>
      </problem>
      """;

  @BeforeEach
  void writePackage() throws IOException {
    write("problem.xml", XML);
    for (int i = 1; i <= 4; i++) {
      write("tests/0" + i, "");
      write("tests/0" + i + ".a", "");
    }
  }

  @Test
  void whatWouldBeIgnoredIsRefusedOrMentioned() throws IOException {
    String attached =
        "<files><resources><file path='files/a.txt'><assets><asset name='checker'/></assets></file></resources></files>";
    for (List<String> row :
        List.of(
            List.of("<test-count>", "<output-limit>5</output-limit><test-count>", "<output-limit>"),
            List.of("<test sample", "<test time-limit='5' sample", "'time-limit'"),
            List.of("<validators>", "<manager/><validators>", "<manager>"),
            List.of("<checker ", "<checker type='ejudge' ", "ejudge"),
            List.of("<assets>", attached + "<assets>", "resources for the checker"),
            List.of(
                "<assets>",
                "<assets><interactor><source type='python.2'/></interactor>",
                "Python 2"))) {
      write("problem.xml", XML.replace(row.get(0), row.get(1)));
      assertRefused(row.get(2));
    }
    write(
        "problem.xml",
        XML.replace(" points=\"30\"", "").replace("name=\"small\"", "name='small' points='30'"));
    assertRefused("points would be ignored");
    write("problem.xml", XML.replace("<time-limit>9</time-limit>", "<tests><test/></tests>"));
    assertEquals(List.of("the testset 'pretests' is not run"), guesses(read()));
  }

  @Test
  void readsGroupsLimitsAndFiles() throws IOException {
    assertEquals("SUM[01=0 SUM[03=30] MIN!<subtask small>[02=70 04=70]]", outline());
    TestCase first = read().tests().get(0);
    assertTrue(first.sample());
    assertEquals(new Limits(1500, 64L << 20, null), first.limits());
    assertEquals(new Checker.Stock(StockChecker.NCMP), first.checker());
    assertEquals(Settings.files("road.in", ""), read().rules());
    write("problem.xml", XML.replaceAll("points=\"[^\"]*\"", ""));
    assertEquals("MIN[01=100 02=100 03=100 04=100]", outline());
  }

  @Test
  void readsValidatorsAndExpectedResults() {
    SetterFiles setterFiles = read().setterFiles();
    assertEquals(
        new Validator.Call("02", List.of("--testset", "tests", "--group", "big")),
        setterFiles.validators().get(0).calls().get(1));
    ExpectedResult slow =
        new ExpectedResult(
            Set.of(ExpectedResult.Result.AC, ExpectedResult.Result.TLE),
            Set.of(ExpectedResult.Result.TLE));
    assertEquals(
        List.of(List.of(slow)),
        setterFiles.submissions().stream().map(SampleSubmission::expected).toList());
  }

  @Test
  void anInteractorHandsOverToTheChecker() throws IOException {
    write(
        "problem.xml",
        XML.replace("std::ncmp.cpp", "")
            .replace("<judging ", "<judging treat-points-from-checker-as-percent='true' ")
            .replace(
                "<assets>", "<assets><interactor><source path='files/talk.cpp'/></interactor>"));
    List<Path> headers = List.of(root.resolve("files"));
    Tool interactor = new Tool(write("files/talk.cpp", ""), headers);
    assertRefused("problem.xml:21", "files/check.cpp", "missing");
    Tool check = new Tool(write("files/check.cpp", ""), headers);
    Protocol protocol = Protocol.POLYGON_PERCENT;
    assertEquals(new TaskKind.Interactive(interactor, protocol, true), read().kind());
    assertEquals(new Checker.External(List.of(check), protocol, List.of()), checker());
  }

  @Test
  void refusesByName() throws IOException {
    for (List<String> row :
        List.of(
            List.of("<judging ", "<judging run-count='2' ", "multi-pass"),
            List.of(
                "<assets>",
                "<files><resources><file path='problem.xml'><assets><asset name='solution'/></assets></file></resources></files><assets>",
                "resource problem.xml is not supported"),
            List.of("tests/%02d.a", "../%02d.a", "outside"),
            List.of("tests/%02d.a", "tests/%02d.b", "judge generate"),
            List.of("tests/%02d.a", "%999999999d", "path pattern"),
            List.of("<test-count>4", "<test-count>5", "problem.xml:6"),
            List.of(
                "each-test\"/>",
                "each-test\"><dependencies><dependency group='big'/></dependencies></group>",
                "circle"))) {
      write("problem.xml", XML.replace(row.get(0), row.get(1)));
      assertRefused(row.get(2));
    }
  }

  @Test
  void entitiesAreNeverRead() throws IOException {
    String doctype =
        "<!DOCTYPE problem [<!ENTITY t SYSTEM '" + write("../limit", "77").toUri() + "'>]>";
    write("problem.xml", XML.replace("<problem>", doctype + "<problem>").replace("1500", "&t;"));
    assertRefused("problem.xml:5");
  }

  @Test
  void damagedFilesAreReadOrRefusedInOneLine() throws IOException {
    assertSurvivesDamage("problem.xml", XML);
  }
}
