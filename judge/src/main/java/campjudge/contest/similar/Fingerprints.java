package campjudge.contest.similar;

import campjudge.contest.similar.Similarities.Span;
import campjudge.contest.similar.Word.Kind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.LongPredicate;

/**
 * A program as a hash of every run of {@link #RUN} words of its plain form. A name is hashed as the
 * distance to its previous use in the run. So renaming changes nothing, yet {@code a[i] = a[i - 1]}
 * differs from {@code a[i] = b[j - 1]}.
 */
final class Fingerprints {
  static final int RUN = 10;

  /** Two programs are alike throughout if neither has a longer stretch that the other lacks. */
  private static final int LONGEST_GAP = 30;

  private static final double LEAST_COVER = 0.7;

  private final long[] runs;
  private final int[] starts;
  private final int[] ends;

  /** The distinct runs in ascending order, and where each first starts. */
  private final long[] sorted;

  private final int[] firstPlaces;

  Fingerprints(List<Word> words) {
    starts = new int[words.size()];
    ends = new int[words.size()];
    int[] codes = new int[words.size()];
    int[] sinceLastUse = new int[words.size()];
    Map<String, Integer> lastUse = new HashMap<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      starts[i] = word.start();
      ends[i] = word.end();
      boolean named = word.kind() == Kind.NAME;
      codes[i] = (named || word.isLiteral() ? word.kind().name() : word.text()).hashCode();
      Integer last = named ? lastUse.put(word.text(), i) : null;
      sinceLastUse[i] = last == null ? RUN : i - last;
    }
    runs = new long[Math.max(0, words.size() - RUN + 1)];
    for (int start = 0; start < runs.length; start++) {
      long hash = 0;
      for (int i = 0; i < RUN; i++) {
        int back = sinceLastUse[start + i];
        hash = (hash + codes[start + i] + (back <= i ? back : 0)) * 0x9E3779B97F4A7C15L;
        hash ^= hash >>> 29;
      }
      runs[start] = hash;
    }
    long[] all = runs.clone();
    Arrays.sort(all);
    int distinct = 0;
    for (long run : all) {
      if (distinct == 0 || all[distinct - 1] != run) {
        all[distinct++] = run;
      }
    }
    sorted = Arrays.copyOf(all, distinct);
    firstPlaces = new int[distinct];
    for (int start = runs.length - 1; start >= 0; start--) {
      firstPlaces[Arrays.binarySearch(sorted, runs[start])] = start;
    }
  }

  int words() {
    return starts.length;
  }

  /** How many runs there are, repeats included. */
  int places() {
    return runs.length;
  }

  long runAt(int place) {
    return runs[place];
  }

  /** Not to be changed. */
  long[] distinctRuns() {
    return sorted;
  }

  /** Where a run first starts, or -1. */
  int placeOf(long run) {
    int index = Arrays.binarySearch(sorted, run);
    return index < 0 ? -1 : firstPlaces[index];
  }

  /** The places of the runs that pass a test. Code that a program repeats counts once. */
  BitSet placesOf(LongPredicate test) {
    var places = new BitSet();
    for (int i = 0; i < sorted.length; i++) {
      if (test.test(sorted[i])) {
        places.set(firstPlaces[i]);
      }
    }
    return places;
  }

  /** The words in the runs at the places that pass a test. */
  BitSet wordsIn(IntPredicate place) {
    var covered = new BitSet();
    for (int start = 0; start < runs.length; start++) {
      if (place.test(start)) {
        covered.set(start, start + RUN);
      }
    }
    return covered;
  }

  boolean has(long run) {
    return placeOf(run) >= 0;
  }

  /** Whether they are versions of one program, rather than two programs with a part in common. */
  boolean isAlikeThroughout(Fingerprints other) {
    return liesThroughoutIn(other) && other.liesThroughoutIn(this);
  }

  private boolean liesThroughoutIn(Fingerprints other) {
    BitSet covered = wordsIn(place -> other.has(runs[place]));
    int gap = 0;
    for (int word = 0; word < words() && gap <= LONGEST_GAP; word++) {
      gap = covered.get(word) ? 0 : gap + 1;
    }
    return gap <= LONGEST_GAP && covered.cardinality() >= LEAST_COVER * words();
  }

  /** The text from one word up to, but not including, another. */
  Span span(int from, int to) {
    return new Span(starts[from], ends[to - 1]);
  }
}
