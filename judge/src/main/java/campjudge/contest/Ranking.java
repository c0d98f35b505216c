package campjudge.contest;

import campjudge.problem.files.NaturalOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Ranks the contestants of a contest or of a scoreboard. */
public final class Ranking {
  private Ranking() {}

  /**
   * Best first, and by name within a rank. Those who are level share a rank, and the next rank is
   * skipped: 1, 2, 2, 4.
   */
  public static <T, R> List<R> of(
      List<T> contestants,
      Comparator<T> betterFirst,
      Function<T, String> name,
      BiFunction<T, Integer, R> withRank) {
    List<T> sorted =
        contestants.stream().sorted(betterFirst.thenComparing(name, new NaturalOrder())).toList();
    List<R> ranked = new ArrayList<>();
    int first = 0;
    for (T contestant : sorted) {
      if (betterFirst.compare(sorted.get(first), contestant) != 0) {
        first = ranked.size();
      }
      ranked.add(withRank.apply(contestant, first + 1));
    }
    return List.copyOf(ranked);
  }
}
