package campjudge.contest.roster;

import campjudge.problem.TypedNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells what a roster's cell holds. */
public final class Cells {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}&&[^\\s]]");

  /** A name of two characters is padded to the width of three. */
  private static final Pattern PADDED = Pattern.compile("^(\\p{IsHan}) (\\p{IsHan}\\d*)$");

  private static final Predicate<String> ONE_CHARACTER = matching("\\p{IsHan}");
  private static final Predicate<String> CHINESE = matching("\\p{IsHan}.*");
  private static final Set<String> LONG_SURNAMES =
      Set.of("欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 长孙 宇文 司徒 夏侯 令狐 端木 南宫 轩辕 西门 独孤 申屠".split(" "));

  /** Numbers, addresses, sexes, classes and schools. */
  private static final Predicate<String> DETAIL =
      matching(
          "\\P{L}*|.*\\d{3}.*|.*@.*|[a-z]\\d*|[男女]|(?:fe)?male|(?:class|grade|group|year)\\d.*"
              + "|[高初][一二三123](?:\\P{L}.*)?|.+(?:班|年级|中学|小学|学校|大学|附中|school)|.*[\\d一二三四五六七八九十][中组]");

  private static final Predicate<String> REMARK =
      matching(
          "(?:合计|总计|小计|共计?|总?人数|total):?\\d*[人名]?|(?:班主任|教练|制表人?|填表人|备注|注|说明|日期|notes?|date):.*"
              + "|.*(?:名单|花名册|名册|报名表|接龙):?");

  private Cells() {}

  static Predicate<String> matching(String regex) {
    return Pattern.compile(regex).asMatchPredicate();
  }

  /** Without invisible characters and padding. */
  public static String tidy(String cell) {
    String spaced = SPACES.matcher(INVISIBLE.matcher(cell).replaceAll("")).replaceAll(" ").strip();
    return PADDED.matcher(spaced).replaceFirst("$1$2");
  }

  static boolean isChinese(String cell) {
    return CHINESE.test(cell);
  }

  /** Whether it is rather something about a student than a name. */
  static boolean isDetail(String cell) {
    return DETAIL.test(TypedNames.key(cell));
  }

  /** Whether it is a title, a total or a signature. */
  static boolean isRemark(String cell) {
    return REMARK.test(TypedNames.key(cell));
  }

  static boolean isSurname(String cell) {
    return ONE_CHARACTER.test(cell) || LONG_SURNAMES.contains(cell);
  }

  /** In the order of the name's own language. */
  static String fullName(String surname, String given) {
    return isChinese(surname) && isChinese(given) ? surname + given : tidy(given + " " + surname);
  }

  /** The words between spaces. A Chinese surname stays with the word after it. */
  static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    for (String word : tidy(text).split(" ", -1)) {
      int last = words.size() - 1;
      if (last >= 0
          && isChinese(word)
          && isSurname(words.get(last))
          && !isDetail(words.get(last))) {
        words.set(last, words.get(last) + word);
      } else {
        words.add(word);
      }
    }
    return words;
  }
}
