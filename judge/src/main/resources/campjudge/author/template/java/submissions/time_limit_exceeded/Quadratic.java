/** Tries every run. */
@if grader
class bestrun {
@else
public class Quadratic {
@end
  static long bestRun(int[] numbers) {
    long best = Long.MIN_VALUE;
    for (int from = 0; from < numbers.length; from++) {
      long sum = 0;
      for (int to = from; to < numbers.length; to++) {
        sum += numbers[to];
        best = Math.max(best, sum);
      }
    }
    return best;
  }
@if !grader
@MAIN@
@end
}
