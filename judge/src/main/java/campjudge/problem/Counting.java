package campjudge.problem;

/**
 * What counts towards a program's limits, where judges differ.
 *
 * @param staticData whether static data counts as memory even if it is never touched
 * @param standardError whether standard error counts as output
 */
public record Counting(boolean staticData, boolean standardError) {
  public static final Counting USUAL = new Counting(false, false);
}
