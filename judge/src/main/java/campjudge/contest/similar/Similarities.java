package campjudge.contest.similar;

import java.util.List;

/**
 * What comparing a contest's programs found. It is for the coach alone, so it is no part of the
 * standings, from which the published reports are made.
 *
 * @param pairs the most similar first
 */
public record Similarities(int compared, List<Pair> pairs, List<Skipped> skipped) {
  /**
   * Two students' programs for one problem.
   *
   * @param similarity the share of their own code that both have, from 0 to 1
   */
  public record Pair(
      String problem, String first, String second, double similarity, List<Passage> passages) {}

  /** A part that both programs have. */
  public record Passage(Span first, Span second) {}

  /** Characters of a program's {@link CopyDetection#text}, without the one at {@code end}. */
  public record Span(int start, int end) {}

  /** The students whose programs for a problem were not compared, for one cause. */
  public record Skipped(String problem, Cause cause, List<String> contestants) {}

  /** Why a program was not compared. */
  public enum Cause {
    TOO_SHORT,
    COMMON_CODE,
    TOO_LONG,
    OTHER_LANGUAGE,
    NO_SOURCE
  }
}
