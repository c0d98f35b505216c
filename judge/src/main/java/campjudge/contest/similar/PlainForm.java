package campjudge.contest.similar;

import campjudge.contest.similar.Word.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Leaves out the words that can be changed without understanding a program. */
final class PlainForm {
  private static final Set<String> IGNORED =
      Set.of(
          ("{ } ) ] ; , : :: ++ -- \\ begin end then do var let mut const final static inline"
                  + " register public private protected signed unsigned void auto std new this"
                  + " self throws")
              .split(" "));
  private static final Set<String> IMPORTS =
      Set.of("import", "from", "package", "using", "use", "uses", "typedef");

  private PlainForm() {}

  static List<Word> of(Syntax syntax, List<Word> words) {
    List<Word> plain = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      Word next = words.get(Math.min(i + 1, words.size() - 1));
      if (word.startsLine() && word.text().startsWith("#")) {
        while (i + 1 < words.size() && (!words.get(i + 1).startsLine() || words.get(i).is("\\"))) {
          i++;
        }
      } else if ((word.kind() == Kind.KEYWORD && IMPORTS.contains(word.text()))
          || word.is("freopen")
          || word.is("fclose")) {
        while (i + 1 < words.size() && !syntax.endsStatement(words.get(i), words.get(i + 1))) {
          i++;
        }
      } else if ((word.is("+=") || word.is("-=")) && next.is("1")) {
        i++;
      } else if (!isIgnored(word)
          && !isTypeName(syntax, word, next)
          && !continuesTable(plain, word)) {
        plain.add(word);
      }
    }
    return plain;
  }

  private static boolean isIgnored(Word word) {
    return word.kind() == Kind.TYPE || IGNORED.contains(word.text());
  }

  /** As "ll" is in "ll sum". */
  private static boolean isTypeName(Syntax syntax, Word word, Word next) {
    return word.kind() == Kind.NAME
        && next.kind() == Kind.NAME
        && !syntax.endsStatement(word, next);
  }

  private static boolean continuesTable(List<Word> plain, Word word) {
    return word.isLiteral() && !plain.isEmpty() && plain.get(plain.size() - 1).isLiteral();
  }
}
