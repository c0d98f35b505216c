/** Allows a run of no numbers, so it fails when all are negative. */
@if grader
class bestrun {
@else
public class EmptyRun {
@end
  static long bestRun(int[] numbers) {
    long best = 0;
    long endingHere = 0;
    for (int number : numbers) {
      endingHere = Math.max(endingHere, 0) + number;
      best = Math.max(best, endingHere);
    }
    return best;
  }
@if !grader
@MAIN@
@end
}
