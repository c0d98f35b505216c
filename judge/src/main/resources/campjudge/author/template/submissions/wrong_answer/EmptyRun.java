import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Allows a run of no numbers, so it fails when all are negative. */
public class EmptyRun {
  public static void main(String[] args) throws IOException {
    StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    in.nextToken();
    int[] numbers = new int[(int) in.nval];
    for (int i = 0; i < numbers.length; i++) {
      in.nextToken();
      numbers[i] = (int) in.nval;
    }
    long best = 0;
    long endingHere = 0;
    for (int number : numbers) {
      endingHere = Math.max(endingHere, 0) + number;
      best = Math.max(best, endingHere);
    }
    System.out.println(best);
  }
}
