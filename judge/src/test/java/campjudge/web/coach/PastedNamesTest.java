package campjudge.web.coach;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PastedNamesTest {
  private static final List<String> NAMES = List.of("张三", "Li Ming", "王五2");

  @Test
  void readsNamesHoweverTheyWerePasted() {
    for (String pasted :
        List.of(
            "张三\nLi Ming\n王五2",
            "\ufeff张三 \r\n\r\n\u3000Ｌｉ\u00a0 Ｍｉｎｇ\u200b\r王五２\r\n",
            "张三\tLi Ming\t王五2\r\n",
            "张三，Li Ming、王五2；",
            "#接龙\n1. 张三\n2、Li Ming\n（3）王五2",
            "1.张三, 2.Li Ming, 3.王五2",
            "①张三\n- Li Ming\n3 王五2",
            "1\t张三\t\n2\tLi Ming\t\n3\t王五2\t\n",
            "1,张三\n2,\"Li Ming\"\n3,王五2",
            "姓名\n张三\nLi Ming\n王五2",
            "学生\n张三\nLi Ming\n\n学生\n王五2",
            "Winter camp\n2027-01-04\n\nid,name,class\n1,张三,A\n2,Li Ming,B\n3,王五2,A",
            "```csv\n#,Name\n#N/A,张三\n2,Li Ming\n3,王五2\n```",
            "学号\t姓名\t班级\n2027001\t张三\t高一\n\tLi Ming\t高一\n2027003\t王五2\t高二",
            "name,role\n张三,student\nLi Ming,student\n王五2,student",
            "学号\t姓名\n1\t张三\n2\tLi Ming\n姓名\t备注\n王五2\t\"two\nlines\"",
            "a\tb\t姓名\n\t\t张三\n\t\tLi Ming\n\t\t王五2",
            "School,Name\n\"No. 1, East\",张三\nWest,Li Ming\nWest,王五2")) {
      assertEquals(NAMES, PastedNames.names(pasted), pasted);
    }
  }

  @Test
  void aSpaceSeparatesChineseNames() {
    assertEquals(List.of("张三", "李小四", "王 五"), PastedNames.names("张三\u3000李小四\n王\u3000五"));
  }

  @Test
  void keepsNumbersThatAreNames() {
    List<String> names = List.of("01", "2027001", "3班李明", "BJ-0001");
    assertEquals(names, PastedNames.names(String.join("\n", names)));
    assertEquals(List.of("01", "02"), PastedNames.names("01, 02"));
  }

  @Test
  void namesTheLineThatItCannotRead() {
    assertTrue(refusal("Ann\n\nBo\tClass 2").startsWith("Line 3 has several columns"));
    assertTrue(refusal("Ann\n" + "x".repeat(41)).startsWith("Line 2: a name may have 40"));
    assertTrue(refusal("张三 高一\n李四 高一").startsWith("Line 2 has several columns"));
    assertTrue(refusal("2027001,Ann\n2027002,Bo").startsWith("Line 2 has several columns"));
    assertTrue(refusal("1,Ann,A\n2,Bo,B").startsWith("Line 1 has several columns"));
    assertTrue(refusal(" \n,\n").contains("no name"));
    assertTrue(refusal("a\n".repeat(PastedNames.MAX_NAMES + 1)).contains("too long"));
  }

  @Test
  void anyPasteGivesNamesThatCanBeTypedOrARefusal() {
    var random = new Random(7);
    String alphabet = "ab张1２ \u3000\t\n\r,，、.)\"#\u200b\u202e\0";
    for (int run = 0; run < 2000; run++) {
      String pasted =
          random
              .ints(random.nextInt(12), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      try {
        for (String name : PastedNames.names(pasted)) {
          assertEquals(Accounts.plainName(name), name, pasted);
          assertTrue(name.matches("\\P{C}+"), pasted);
        }
      } catch (Refusal refusal) {
        assertTrue(String.valueOf(refusal.getMessage()).matches("Line .*|.*no name."), pasted);
      }
    }
  }

  private static String refusal(String pasted) {
    return String.valueOf(
        assertThrows(Refusal.class, () -> PastedNames.names(pasted)).getMessage());
  }
}
