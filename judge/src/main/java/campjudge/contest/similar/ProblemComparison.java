package campjudge.contest.similar;

import campjudge.contest.similar.Similarities.Cause;
import campjudge.contest.similar.Similarities.Pair;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * Compares the programs for one problem. An index from each run to its holders finds the pairs that
 * share rare runs, and no other pair is looked at.
 */
final class ProblemComparison {
  /** A pair shares at least so many words of own code. A program with fewer is too short. */
  static final int FEWEST_WORDS = 70;

  /**
   * Independent solutions of an easy problem often reach a half; disguised copies stay well above.
   */
  private static final double LEAST_SIMILARITY = 0.6;

  /** What more programs have is common code, however alike they are. It bounds the work. */
  private static final int LARGEST_RING = 40;

  /** A pair that shares fewer rare runs is not looked at. */
  private static final int FEWEST_RUNS = 15;

  /** One student's program. */
  record Program(String contestant, Fingerprints prints) {}

  private final String problem;
  private final List<Program> programs;
  private final Map<Long, List<Integer>> holders = new HashMap<>();

  /** For each program, the places of its runs that are not common code. */
  private final List<BitSet> own = new ArrayList<>();

  private final int[] ownWords;

  /**
   * @param given runs that are known to be nobody's solution, such as a handout's
   */
  ProblemComparison(String problem, List<Program> programs, LongPredicate given) {
    this.problem = problem;
    this.programs = programs;
    for (int i = 0; i < programs.size(); i++) {
      for (long run : prints(i).distinctRuns()) {
        holders.computeIfAbsent(run, unused -> new ArrayList<>(2)).add(i);
      }
    }
    // Where much of a class writes the same program, the problem has one obvious solution.
    int largest = Math.max(5, Math.min(LARGEST_RING, programs.size() / 3));
    holders.entrySet().removeIf(e -> e.getValue().size() > largest || given.test(e.getKey()));
    int[] rings = rings();
    // By chance, a larger class has more students who write the same line.
    int most = Math.max(2, Math.min(5, programs.size() / 3)) + programs.size() / 200;
    holders.values().removeIf(list -> list.size() > most && countRings(list, rings) > most);
    ownWords = new int[programs.size()];
    for (int i = 0; i < programs.size(); i++) {
      own.add(prints(i).placesOf(holders::containsKey));
      ownWords[i] = prints(i).wordsIn(own.get(i)::get).cardinality();
    }
  }

  private Fingerprints prints(int program) {
    return programs.get(program).prints();
  }

  /**
   * Gives versions of one program the same number. They count as one holder, or else a ring of
   * copies would make its own code look common.
   */
  private int[] rings() {
    int[] rings = new int[programs.size()];
    Arrays.setAll(rings, i -> i);
    for (int i = 0; i < programs.size(); i++) {
      int fewest = Math.max(FEWEST_RUNS, prints(i).distinctRuns().length / 4);
      for (int other : earlierSharing(i, fewest)) {
        int from = rings[i];
        int to = rings[other];
        if (from != to && prints(i).isAlikeThroughout(prints(other))) {
          Arrays.setAll(rings, member -> rings[member] == from ? to : rings[member]);
        }
      }
    }
    return rings;
  }

  private static int countRings(List<Integer> members, int[] rings) {
    Set<Integer> distinct = new HashSet<>();
    members.forEach(member -> distinct.add(rings[member]));
    return distinct.size();
  }

  /** The programs before this one that have at least so many of its runs that are indexed. */
  private List<Integer> earlierSharing(int program, int fewest) {
    int[] shared = new int[program];
    List<Integer> found = new ArrayList<>();
    for (long run : prints(program).distinctRuns()) {
      for (int other : holders.getOrDefault(run, List.of())) {
        if (other < program && ++shared[other] == fewest) {
          found.add(other);
        }
      }
    }
    return found;
  }

  /** Why a program has too little code of its own to tell, if it has. */
  Optional<Cause> whySkipped(int program) {
    if (ownWords[program] >= FEWEST_WORDS) {
      return Optional.empty();
    }
    return Optional.of(
        prints(program).words() < 2 * FEWEST_WORDS ? Cause.TOO_SHORT : Cause.COMMON_CODE);
  }

  List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    for (int second = 0; second < programs.size(); second++) {
      for (int first : earlierSharing(second, FEWEST_RUNS)) {
        int inFirst = sharedWords(first, second);
        int inSecond = sharedWords(second, first);
        // The longer counts as at most twice the shorter, so that padding hides nothing.
        int size =
            Math.min(
                ownWords[first] + ownWords[second],
                3 * Math.min(ownWords[first], ownWords[second]));
        double similarity = Math.min(1, (inFirst + inSecond) / (double) size);
        if (Math.min(inFirst, inSecond) >= FEWEST_WORDS && similarity >= LEAST_SIMILARITY) {
          pairs.add(
              new Pair(
                  problem,
                  programs.get(first).contestant(),
                  programs.get(second).contestant(),
                  Math.round(similarity * 100) / 100.0,
                  Passages.of(prints(first), own.get(first), prints(second))));
        }
      }
    }
    return pairs;
  }

  private int sharedWords(int program, int other) {
    Fingerprints prints = prints(program);
    BitSet places = own.get(program);
    return prints
        .wordsIn(place -> places.get(place) && prints(other).has(prints.runAt(place)))
        .cardinality();
  }
}
