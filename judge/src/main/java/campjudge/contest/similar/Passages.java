package campjudge.contest.similar;

import campjudge.contest.similar.Similarities.Passage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Lines up the parts that two programs share, the longest first, and no word twice. */
final class Passages {
  private static final int FEWEST_WORDS = 4;

  private record Match(int first, int second, int words) {}

  private Passages() {}

  /**
   * The passages, in the first program's order.
   *
   * @param own the places of the first program's runs that are not common code
   */
  static List<Passage> of(Fingerprints first, BitSet own, Fingerprints second) {
    List<Match> matches = new ArrayList<>();
    for (int place = own.nextSetBit(0); place >= 0; place = own.nextSetBit(place + 1)) {
      int shift = second.placeOf(first.runAt(place)) - place;
      if (place + shift >= 0) {
        int from = place;
        while (agree(first, from - 1, second, shift)) {
          from--;
        }
        while (agree(first, place + 1, second, shift)) {
          place++;
        }
        matches.add(new Match(from, from + shift, place - from + Fingerprints.RUN));
      }
    }
    matches.sort(Comparator.comparingInt(Match::words).reversed());
    var inFirst = new BitSet();
    var inSecond = new BitSet();
    List<Passage> passages = new ArrayList<>();
    for (Match match : matches) {
      int shift = match.second() - match.first();
      int limit = match.first() + match.words();
      int from = match.first();
      while (from < limit && (inFirst.get(from) || inSecond.get(from + shift))) {
        from++;
      }
      int to = from;
      while (to < limit && !inFirst.get(to) && !inSecond.get(to + shift)) {
        to++;
      }
      if (to - from >= FEWEST_WORDS) {
        inFirst.set(from, to);
        inSecond.set(from + shift, to + shift);
        passages.add(new Passage(first.span(from, to), second.span(from + shift, to + shift)));
      }
    }
    passages.sort(Comparator.comparingInt(passage -> passage.first().start()));
    return passages;
  }

  private static boolean agree(Fingerprints first, int place, Fingerprints second, int shift) {
    return Math.min(place, place + shift) >= 0
        && place < first.places()
        && place + shift < second.places()
        && first.runAt(place) == second.runAt(place + shift);
  }
}
