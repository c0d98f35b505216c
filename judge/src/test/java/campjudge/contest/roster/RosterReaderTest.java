package campjudge.contest.roster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.contest.roster.Reading.Doubt;
import campjudge.contest.roster.Reading.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RosterReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "张三\nLi Ming\n王五2",
        "\ufeff张\u3000三 \r\n\r\n\u3000Li\u00a0 Ming\u200b\r王五2\r\n",
        "张三\tLi Ming\t王五2\r\n",
        "张三，Li Ming、王五2；",
        "张 三 Li Ming 王五2",
        "#接龙\n1. 张三\n2、Li Ming\n（3）王五2",
        "1.张三, 2.Li Ming, 3.王五2",
        "1.张三 2.Li Ming 3.王五2",
        "①张三\n- Li Ming\n3 王五2",
        "1\t张三\t\n2\tLi Ming\t\n3\t王五2\t\n",
        "1,张三\n2,\"Li Ming\"\n3,王五2",
        "2027001,张三\n2027002,Li Ming\n2027003,王五2",
        "S2027001 张三 男\nS2027002 Li Ming 男\nS2027003 王五2 女",
        "张三\t育才\nLi Ming\t育才\n王五2\t育才",
        "高一3班名单\n张三 高一\nLi Ming 高二\n王五2 初三\n共3人",
        "First name\n张三\nLi Ming\n王五2",
        "编号,参赛人员\n1,张三\n2,Li Ming\n3,王五2",
        "学员姓名\n张三\nLi Ming\n王五2",
        "提交时间,1、您的姓名（必填）*,家长姓名\n9:00,张三,张大\n9:01,Li Ming,Li Da\n9:02,王五2,王大",
        "学生\n张三\nLi Ming\n\n学生\n王五2",
        "Winter camp\n2027-01-04\n\nid,name,class\n1,张三,A\n2,Li Ming,B\n3,王五2,A",
        "```csv\n#,Name\n#N/A,张三\n2,Li Ming\n3,王五2\n```",
        "学号\t姓名\t班级\n2027001\t张三\t高一\n\tLi Ming\t高一\n2027003\t王五2\t高二\n合计\t3\t",
        "学号 姓 名 班级\n1 张 三 高一\n2 Li Ming 高一\n3 王五2 高二",
        "name,role\n张三,student\nLi Ming,student\n王五2,student",
        "学号\t姓名\n1\t张三\n2\tLi Ming\n姓名\t备注\n王五2\t\"two\nlines\"",
        "序号\t姓名\t\t序号\t姓名\n1\t张三\t\t3\t王五2\n2\tLi Ming\t\t\t",
        "姓,名\n张,三\nMing,Li\n王,五2",
        "First name;Last name\n三;张\nLi;Ming\n五2;王",
        "Surname\tName\n张\t三\nMing\tLi\n王\t五2",
        "姓名,Name\n张三,San\nLi Ming,Ming\n王五2,Wu",
        "School,Name\n\"No. 1, East\",张三\nWest,Li Ming\nWest,王五2"
      })
  void readsNamesHoweverTheyWerePasted(String pasted) {
    assertEquals(List.of("张三", "Li Ming", "王五2"), RosterReader.readPasted(pasted).texts());
  }

  @Test
  void aPlainListRaisesNoDoubt() {
    assertRead("张三\u3000李小四 王\u3000五 赵\u3000六 欧阳 娜娜", List.of("张三", "李小四", "王五", "赵六", "欧阳娜娜"));
    assertRead("Ann, Bo, Cy", List.of("Ann", "Bo", "Cy"));
    assertRead("张\t三\n张\t小四", List.of("张三", "张小四"), Kind.COLUMNS);
    List<String> names =
        List.of(
            "01",
            "2027001",
            "3班李明",
            "BJ-0001",
            "student1",
            "name2",
            "高一凡",
            "Mary Ann Lee",
            "No",
            "李一中");
    assertRead(String.join("\n", names), names);
    assertRead("01, 02", List.of("01", "02"));
  }

  @Test
  void saysWhatItTookForGranted() {
    assertRead("Lee, Ann\nChen, Bo", List.of("Lee, Ann", "Chen, Bo"), Kind.COMMA);
    assertRead("Lee, Ann; Chen, Bo", List.of("Lee, Ann", "Chen, Bo"), Kind.COMMA);
    assertRead("id,name,class\n1,Lee, Ann,A", List.of("Lee, Ann"), Kind.EXTRA_CELLS, Kind.COMMA);
    assertRead("Ann Bo Cy", List.of("Ann Bo Cy"), Kind.SPACES);
    assertRead("Lee\tAnn\nChen\tBo", List.of("Lee", "Ann", "Chen", "Bo"), Kind.COLUMNS);
    assertRead("1,Ann,A\n2,Bo,B", List.of("Ann", "Bo"), Kind.COLUMNS);
    assertRead("姓名\t\n张三\t李四", List.of("张三"), Kind.OTHER_COLUMN);
    assertRead("Ann\nName\nBo", List.of("Bo"), Kind.LEFT_OUT);
    assertRead("id,name\n1,Ann\nBo,", List.of("Ann"), Kind.LEFT_OUT);
  }

  @Test
  void anyLayoutOfAHeadedTableGivesItsNames() {
    var random = new Random(3);
    List<String> pool = List.of("张三", "李小四", "欧阳娜娜", "Ann Lee", "Lee, Bo", "O'Neil", "José", "王五2");
    for (int run = 0; run < 500; run++) {
      List<String> names = new ArrayList<>(pool);
      Collections.shuffle(names, random);
      int blocks = 1 << random.nextInt(3);
      int height = names.size() / blocks;
      String separator = List.of(",", ";", "\t").get(random.nextInt(3));
      List<String> headings =
          new ArrayList<>(
              List.of(
                  "学号", "Class", List.of("姓\u3000名", "学员姓名", "Full Name").get(random.nextInt(3))));
      Collections.shuffle(headings, random);
      var text = new StringBuilder(random.nextBoolean() ? "" : "Winter camp\r\n\r\n");
      text.append(
          String.join(separator, Collections.nCopies(blocks, String.join(separator, headings))));
      for (int row = 0; row < height; row++) {
        List<String> cells = new ArrayList<>();
        for (int block = 0; block < blocks; block++) {
          String name = '"' + names.get(block * height + row).replace("张", "张\u3000") + '"';
          headings.forEach(
              heading ->
                  cells.add(heading.equals("学号") ? "2027" : heading.equals("Class") ? "甲" : name));
        }
        text.append(random.nextBoolean() ? "\r\n" : "\n\n").append(String.join(separator, cells));
      }
      String roster = text.toString();
      assertEquals(names, RosterReader.readPasted(roster).texts(), roster);
      assertEquals(names, RosterReader.ofText(roster, true).literally().texts(), roster);
    }
  }

  @Test
  void withoutADoubtNoLetterIsLost() {
    var random = new Random(7);
    String alphabet = "ab张三1２ \u3000\t\n\r,，、.)\"#\u200b\u202e\0";
    for (int run = 0; run < 5000; run++) {
      String pasted =
          random
              .ints(random.nextInt(14), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      Reading reading = RosterReader.readPasted(pasted);
      reading.texts().forEach(name -> assertTrue(name.matches("\\P{C}+"), pasted));
      if (reading.doubts().isEmpty()) {
        assertEquals(letters(pasted), letters(String.join("", reading.texts())), pasted);
      }
    }
  }

  private static String letters(String text) {
    return text.replaceAll("\\P{L}", "");
  }

  private static void assertRead(String pasted, List<String> names, Kind... doubts) {
    Reading reading = RosterReader.readPasted(pasted);
    assertEquals(names, reading.texts());
    assertEquals(
        List.of(doubts), reading.doubts().stream().map(Doubt::kind).distinct().toList(), pasted);
  }
}
