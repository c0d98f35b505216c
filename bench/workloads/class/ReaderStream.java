import java.io.*;
import java.util.*;
import java.util.stream.*;

public class ReaderStream {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        br.readLine();
        int[] a = Arrays.stream(br.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
        IntSummaryStatistics stats = IntStream.of(a).summaryStatistics();
        System.out.printf("%d %d%n", stats.getSum(), stats.getMax());
        System.out.println(String.join(" ", IntStream.of(a).sorted().distinct().mapToObj(x -> "" + x).toList()));
    }
}
