/** The best run that ends at a number extends the previous one, or starts afresh. */
@if grader
class bestrun {
@else
public class Linear {
@end
  static long bestRun(int[] numbers) {
    long best = Long.MIN_VALUE;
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
