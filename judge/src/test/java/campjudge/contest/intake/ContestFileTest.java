package campjudge.contest.intake;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;

import campjudge.contest.Contest;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ContestFileTest extends ContestFixture {
  @BeforeEach
  void contest() throws IOException {
    problems("road", "tree", "spare");
    write("submissions/ann/road.cpp", "x");
  }

  @Test
  void setsTitleOrderPathsAndWeights() throws Exception {
    write(
        "contest.yaml",
        "title: 模拟赛\nproblems:\n- tree\n- {name: way, path: problems\\road, weight: 2}\nweights: {tree: 0.5}\n");
    Contest contest = read();
    assertEquals("模拟赛", contest.title());
    assertEquals(
        List.of("tree 0.5", "way 2.0"),
        contest.problems().stream().map(slot -> slot.name() + " " + slot.weight()).toList());
    assertNoted(contest, "does not list them: spare");
  }

  @Test
  void namesItsFaults() throws Exception {
    Map<String, String> faults =
        Map.of(
            "titel: x",
            "contest.yaml:1: unknown key 'titel'; did you mean 'title'?",
            "weights: {raod: 2}",
            "did you mean 'road'?",
            "weights: {road: -1}",
            "not a number",
            "problems: [lake]",
            "there is no problem 'lake'",
            "problems: [road, Road]",
            "two problems",
            "roster: [bo, bo]",
            "twice",
            "roster: [李雷，韩梅梅]",
            "full-width '，'",
            "roster: class.csv",
            "cannot read the file 'class.csv'");
    for (Map.Entry<String, String> fault : faults.entrySet()) {
      write("contest.yaml", fault.getKey());
      assertRefused(fault.getValue());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann\n李雷",
        "\uFEFFAnn \r\n\r\n李雷\r\n",
        "Class 3,\n学号,姓 名\n1,Ann\n,\n2,\"李雷\"\n",
        "姓名\t\nAnn\tA\n李雷\tB",
        "student,role\nAnn,student\n李雷,student",
        "学号，学员姓名\n1，Ann\n2，李\u3000雷",
        "id,name,id,name\n1,Ann,2,李雷",
        "姓,名\n,Ann\n李,雷",
        "id;Name\n1;Ann\n2;李雷",
        "选手,姓名\n1,Ann\n选手,姓名\n2,李雷",
        "Ann\r\n李雷\u001a",
        "Ann,,\n李雷,,\n"
      })
  void readsRostersAsTheyAreSaved(String text) throws Exception {
    write("contest.yaml", "roster: class.csv");
    write("class.csv", text);
    assertEquals(List.of("Ann", "李雷"), students(read()));
    Files.writeString(dir.resolve("class.csv"), text.replace("\uFEFF", ""), UTF_16);
    assertEquals(List.of("Ann", "李雷"), students(read()));
    assertEquals(List.of("road=submissions/ann/road.cpp"), labels(read()));
  }

  @Test
  void readsARosterFromAWorkbook() throws Exception {
    write("contest.yaml", "roster: class.xlsx");
    try (var file = Files.newOutputStream(dir.resolve("class.xlsx"));
        var workbook = new Workbook(file, "test", "1.0")) {
      Worksheet sheet = workbook.newWorksheet("Class");
      sheet.value(0, 1, "姓名");
      sheet.value(1, 1, "Ann");
      sheet.value(3, 1, "02 李雷");
    }
    assertEquals(List.of("02 李雷", "Ann"), students(read()).stream().sorted().toList());
  }

  @Test
  void asksWhereARosterIsAmbiguous() throws Exception {
    write("contest.yaml", "roster: class.csv");
    write("class.csv", "1,Ann\n");
    assertRefused("class.csv:1: has several columns");
    Files.writeString(dir.resolve("class.csv"), "考号,考生\n1,李雷\n", Charset.forName("GBK"));
    assertRefused("encoding: GBK");
    write("contest.yaml", "roster: {file: class.csv, encoding: GBK, column: 考生}");
    assertEquals(List.of("ann", "李雷"), students(read()));
    assertNoted(read(), "is not on the roster");
  }

  @Test
  void namesHowARosterWasSavedWrongly() throws Exception {
    write("contest.yaml", "roster: class.csv");
    write("class.csv.txt", "");
    assertRefused("class.csv.txt: would be ignored; rename it class.csv");
    write("class.csv", "PK\3\4");
    assertRefused("is a workbook");
    write("class.csv", "姓名\n李雷、韩梅梅");
    assertRefused("class.csv:2: a full-width '、'");
    write("class.csv", "id,name\n1,Lee, Ann");
    assertRefused("class.csv:2: has more cells than its heading");
    write("class.csv", "李雷 韩梅梅");
    assertRefused("class.csv:1: seems to hold several names");
    Files.writeString(dir.resolve("contest.yaml"), "roster: [韩梅梅]", Charset.forName("GBK"));
    assertRefused("contest.yaml:1: is not UTF-8");
  }

  @Test
  void aRosterSavedAgainIsStillRead() throws Exception {
    write("contest.yaml", "roster: {file: class.txt, encoding: GBK}");
    write("class.txt", "\uFEFF学号,姓名\n1,李雷\n");
    assertEquals(List.of("ann", "李雷"), students(read()));
    write("class.txt", "Lee, Bo\n");
    assertEquals(List.of("Lee, Bo", "ann"), students(read()));
  }
}
