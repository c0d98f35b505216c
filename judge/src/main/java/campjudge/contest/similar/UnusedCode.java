package campjudge.contest.similar;

import campjudge.contest.similar.Word.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes out the functions and classes that nothing names: the idle parts of a template, and
 * padding. It goes by brackets, or in Python by indentation, and leaves Pascal as it is.
 */
final class UnusedCode {
  /** Each round frees what only the last round's code used. */
  private static final int ROUNDS = 4;

  private static final Set<String> ENTRIES = Set.of("main", "run");
  private static final Set<String> DEFINERS = Set.of("class", "struct", "def", "fn", "func");

  /** How far the opening brace may be from a name, or from its parameters. */
  private static final int HEADER_WORDS = 12;

  private final List<Word> words;

  /** For a bracket its partner, and in Python for a line's first word the last of its block. */
  private final int[] closing;

  private final boolean indented;

  private UnusedCode(List<Word> words, boolean indented) {
    this.words = words;
    this.indented = indented;
    this.closing = new int[words.size()];
    Arrays.fill(closing, words.size() - 1);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (indented && word.startsLine()) {
        while (!open.isEmpty() && words.get(open.peek()).indent() >= word.indent()) {
          closing[open.pop()] = i - 1;
        }
        open.push(i);
      } else if (!indented && (word.is("(") || word.is("{"))) {
        open.push(i);
      } else if (!indented && (word.is(")") || word.is("}")) && !open.isEmpty()) {
        closing[open.pop()] = i;
      }
    }
  }

  static List<Word> removed(Syntax syntax, List<Word> words) {
    boolean python = syntax == Syntax.PYTHON;
    // The functions of a program that does not start itself are called by a grader.
    Set<String> signs = python ? Set.of("print", "stdout") : Set.of("main");
    if (syntax == Syntax.PASCAL || words.stream().noneMatch(word -> signs.contains(word.text()))) {
      return words;
    }
    List<Word> left = words;
    for (int round = 0, before = -1; round < ROUNDS && left.size() != before; round++) {
      before = left.size();
      left = new UnusedCode(left, python).used();
    }
    return left;
  }

  private List<Word> used() {
    Map<String, Integer> first = new HashMap<>();
    Map<String, Integer> last = new HashMap<>();
    int[] entriesBefore = new int[words.size() + 1];
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (word.kind() == Kind.NAME) {
        first.putIfAbsent(word.text(), i);
        last.put(word.text(), i);
      }
      entriesBefore[i + 1] = entriesBefore[i] + (ENTRIES.contains(word.text()) ? 1 : 0);
    }
    List<Word> used = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      int end = i > 0 && word.kind() == Kind.NAME ? endOfDefinition(i) : -1;
      if (end > i
          && first.getOrDefault(word.text(), i) == i
          && last.getOrDefault(word.text(), i) <= end
          && entriesBefore[end + 1] == entriesBefore[i]
          && !word.text().startsWith("__")) {
        used.remove(used.size() - 1);
        used.add(new Word(Kind.SIGN, ";", word.start(), -1));
        i = end;
      } else {
        used.add(word);
      }
    }
    return used;
  }

  /** The last word of what is defined under the name at this place, or -1. */
  private int endOfDefinition(int name) {
    Word before = words.get(name - 1);
    boolean announced = DEFINERS.contains(before.text());
    if (indented) {
      return announced && before.startsLine() ? closing[name - 1] : -1;
    }
    int at = name + 1;
    boolean typed = before.kind() == Kind.TYPE || before.kind() == Kind.NAME || before.is("void");
    if (is(at, "(") && (announced || typed || before.is(">") || before.is("]"))) {
      at = closing[at] + 1;
    } else if (!announced) {
      return -1;
    }
    int limit = announced || is(at, "throws") || is(at, "const") ? at + HEADER_WORDS : at;
    while (at < limit && !is(at, "{") && !is(at, ";")) {
      at++;
    }
    if (!is(at, "{")) {
      return -1;
    }
    // In "struct Edge { … } edges[9];" the variable is what is used.
    boolean declares = before.is("struct") || before.is("class");
    int next = closing[at] + 1;
    return declares && next < words.size() && words.get(next).kind() == Kind.NAME
        ? -1
        : closing[at];
  }

  private boolean is(int at, String text) {
    return at < words.size() && words.get(at).is(text);
  }
}
