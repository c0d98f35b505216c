package campjudge.practice.shrink;

import campjudge.practice.shrink.Piece.Group;
import campjudge.practice.shrink.Piece.Word;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Simplifies an input's numbers and strings, and leaves its shape alone. */
final class WordShrinker {
  private static final Pattern BITS = Pattern.compile("[01]{6,}");
  private static final Pattern LONG_INTEGER = Pattern.compile("-?[1-9]\\d{40,}");

  private final Candidates candidates;

  /** Strings that look like the name of an operation, which any change would make meaningless. */
  private final Set<String> keywords = new HashSet<>();

  private List<Word> words;

  WordShrinker(Candidates candidates) {
    this.candidates = candidates;
    words = candidates.current().words();
    candidates.current().visit(this::noteKeyword);
  }

  private void noteKeyword(Piece piece) {
    if (!candidates.validated()
        && piece instanceof Group line
        && line.items().size() > 1
        && line.items().get(0) instanceof Word first
        && line.items().get(1) instanceof Word second
        && first.text().length() < 10
        && isNumber(second)) {
      keywords.add(first.text());
    }
  }

  /** Changes many numbers at a time. */
  void inBulk() throws IOException, InterruptedException {
    for (String simple : List.of("0", "1")) {
      candidates.changeByHalves(
          0,
          words.size(),
          Candidates.roughRange(words.size()),
          (from, to) ->
              change(
                  i -> i >= from && i < to && isNumber(words.get(i)),
                  text -> text.equals("0") ? text : simple));
    }
    Map<String, String> ranks = Numbers.ranks(numbers());
    change(i -> isNumber(words.get(i)), text -> ranks.getOrDefault(text, text));
  }

  void oneByOne() throws IOException, InterruptedException {
    for (String number : numbers()) {
      var equal = new BitSet();
      IntStream.range(0, words.size())
          .filter(i -> words.get(i).text().equals(number) && isNumber(words.get(i)))
          .forEach(equal::set);
      candidates.checkTime();
      if (equal.cardinality() > 1) {
        lower(equal.nextSetBit(0), equal::get);
      }
    }
    for (int i = 0; i < words.size(); i++) {
      int index = i;
      if (isNumber(words.get(index))) {
        lower(index, other -> other == index);
      } else if (!keywords.contains(words.get(index).text())) {
        simplifyString(index);
      }
    }
  }

  private Set<String> numbers() {
    return words.stream()
        .filter(this::isNumber)
        .map(Word::text)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private void lower(int first, IntPredicate chosen) throws IOException, InterruptedException {
    Iterator<String> simpler = Numbers.simplerThan(words.get(first).text()).iterator();
    while (simpler.hasNext()) {
      String number = simpler.next();
      if (change(chosen, unused -> number)) {
        simpler = Numbers.simplerThan(number).iterator();
      }
    }
  }

  private void simplifyString(int index) throws IOException, InterruptedException {
    Word word = words.get(index);
    boolean integer = word.axis() == Piece.NO_AXIS && LONG_INTEGER.matcher(word.text()).matches();
    if (word.axis() == Piece.NO_AXIS) {
      candidates.removeByHalves(
          word.text().length(), 1, (from, to) -> splice(index, from, to, "", integer));
    }
    // Its own lowest character is sure to be in the problem's alphabet.
    String text = words.get(index).text();
    String lowest = Character.toString(text.chars().min().orElse(0));
    if (text.chars().allMatch(c -> c < 128 && Character.isLetterOrDigit(c))) {
      candidates.changeByHalves(
          0,
          text.length(),
          1,
          (from, to) -> splice(index, from, to, lowest.repeat(to - from), integer));
    }
  }

  private boolean splice(int index, int from, int to, String middle, boolean integer)
      throws IOException, InterruptedException {
    String old = words.get(index).text();
    String text = old.substring(0, from) + middle + old.substring(to);
    return !text.isEmpty()
        && (!integer || Numbers.isNumber(text) || LONG_INTEGER.matcher(text).matches())
        && change(i -> i == index, unused -> text);
  }

  private boolean change(IntPredicate chosen, UnaryOperator<String> edit)
      throws IOException, InterruptedException {
    int[] next = {0};
    UnaryOperator<Piece> editChosen =
        token ->
            token instanceof Word word && chosen.test(next[0]++)
                ? new Word(edit.apply(word.text()), word.axis())
                : token;
    boolean changed = candidates.offer(candidates.current().mapTokens(editChosen));
    if (changed) {
      words = candidates.current().words();
    }
    return changed;
  }

  private boolean isNumber(Word word) {
    return word.axis() == Piece.NO_AXIS
        && Numbers.isNumber(word.text())
        && (candidates.validated() || !BITS.matcher(word.text()).matches());
  }
}
