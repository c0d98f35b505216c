/** Keeps its sums in 32 bits. */
@if grader
class bestrun {
@else
public class Overflow {
@end
  static long bestRun(int[] numbers) {
    int best = Integer.MIN_VALUE;
    int endingHere = 0;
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
