package campjudge.web.coach;

import campjudge.contest.roster.Cells;
import campjudge.report.Phrase;
import campjudge.web.data.Accounts;
import campjudge.web.http.Refusal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** The names that accounts are to get. Nothing in them is a separator or a heading any more. */
record AccountNames(List<String> names) {
  static final int MAX_NAMES = 500;
  static final int MAX_NAME_LENGTH = 40;

  AccountNames {
    names = names.stream().map(AccountNames::plain).filter(name -> !name.isEmpty()).toList();
  }

  static AccountNames ofLines(String text) {
    return new AccountNames(text.lines().toList());
  }

  /** One name that was typed by itself. */
  static String one(String typed) {
    String name = plain(typed);
    if (name.isEmpty() || isTooLong(name)) {
      throw Refusal.badForm(
          "Type a name of up to " + MAX_NAME_LENGTH + " characters.",
          "请填写姓名，最多 " + MAX_NAME_LENGTH + " 个字符。");
    }
    return name;
  }

  /** Why no accounts can be made of them. */
  Optional<Phrase> fault() {
    if (names.isEmpty()) {
      return Optional.of(new Phrase("The roster holds no name.", "名单中没有姓名。"));
    }
    if (names.size() > MAX_NAMES) {
      return Optional.of(
          new Phrase(
              "The roster is too long: give up to " + MAX_NAMES + " names at a time.",
              "名单过长：每次最多 " + MAX_NAMES + " 个姓名。"));
    }
    return names.stream()
        .filter(AccountNames::isTooLong)
        .findFirst()
        .map(name -> names.indexOf(name) + 1)
        .map(
            line ->
                new Phrase(
                    "Line %d: a name may have %d characters. Put each name on its own line."
                        .formatted(line, MAX_NAME_LENGTH),
                    "第 %d 行：姓名最多 %d 个字符。请每行写一个姓名。".formatted(line, MAX_NAME_LENGTH)));
  }

  /** Those that are neither taken nor repeats. */
  List<String> fresh(Accounts accounts) {
    Set<String> seen = new HashSet<>(Set.of(Accounts.COACH));
    accounts.students().forEach(student -> seen.add(key(student.name())));
    return names.stream().filter(name -> seen.add(key(name))).toList();
  }

  /** The names that are left once each of these is taken out. */
  List<String> without(List<String> some) {
    List<String> rest = new ArrayList<>(names);
    some.forEach(rest::remove);
    return rest;
  }

  private static String key(String name) {
    return plain(name).toLowerCase(Locale.ROOT);
  }

  private static String plain(String typed) {
    return Cells.tidy(Accounts.plainName(Cells.tidy(typed)));
  }

  private static boolean isTooLong(String name) {
    return name.codePointCount(0, name.length()) > MAX_NAME_LENGTH;
  }
}
