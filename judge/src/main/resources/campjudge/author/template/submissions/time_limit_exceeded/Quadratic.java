import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Tries every run. */
public class Quadratic {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    in.nextToken();
    int[] numbers = new int[(int) in.nval];
    for (int i = 0; i < numbers.length; i++) {
      in.nextToken();
      numbers[i] = (int) in.nval;
    }
    long best = Long.MIN_VALUE;
    for (int from = 0; from < numbers.length; from++) {
      long sum = 0;
      for (int to = from; to < numbers.length; to++) {
        sum += numbers[to];
        best = Math.max(best, sum);
      }
    }
    System.out.println(best);
  }
}
