import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** The best run that ends at a number extends the previous one, or starts afresh. */
public class Linear {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    in.nextToken();
    int[] numbers = new int[(int) in.nval];
    for (int i = 0; i < numbers.length; i++) {
      in.nextToken();
      numbers[i] = (int) in.nval;
    }
    long best = Long.MIN_VALUE;
    long endingHere = 0;
    for (int number : numbers) {
      endingHere = Math.max(endingHere, 0) + number;
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }
}
