import java.io.*;
import java.util.*;

public class Distinct {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int[] values = new int[(int) in.nval];
        long sum = 0;
        for (int i = 0; i < values.length; i++) {
            in.nextToken();
            sum += values[i] = (int) in.nval;
        }
        Arrays.sort(values);
        StringBuilder out = new StringBuilder(sum + " " + values[values.length - 1] + "\n");
        for (int i = 0; i < values.length; i++) {
            if (i == 0 || values[i] != values[i - 1]) out.append(values[i]).append(' ');
        }
        System.out.println(out);
    }
}
