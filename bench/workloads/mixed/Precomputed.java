import java.io.*;
import java.util.*;

/** Heavy on every test: it sorts a large table before it reads anything. */
public class Precomputed {
    public static void main(String[] args) throws IOException {
        int[] rising = new int[1_000_003];
        for (int i = 0; i < rising.length; i++) rising[i] = (int) (i * 618_034L % rising.length);
        Arrays.sort(rising);
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        boolean[] seen = new boolean[rising.length];
        long sum = 0;
        int most = 0;
        for (int n = (int) in.nval; n > 0; n--) {
            in.nextToken();
            int value = (int) in.nval;
            seen[value] = true;
            sum += value;
            most = Math.max(most, value);
        }
        StringBuilder out = new StringBuilder().append(sum).append(' ').append(most).append('\n');
        for (int value : rising) if (seen[value]) out.append(value).append(' ');
        System.out.println(out);
    }
}
