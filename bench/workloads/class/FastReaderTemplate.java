import java.io.*;
import java.util.*;

public class FastReaderTemplate {
    static class FastReader {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;

        int nextInt() throws IOException {
            while (st == null || !st.hasMoreTokens()) st = new StringTokenizer(br.readLine());
            return Integer.parseInt(st.nextToken());
        }
    }

    public static void main(String[] args) throws IOException {
        FastReader in = new FastReader();
        PrintWriter out = new PrintWriter(System.out);
        int n = in.nextInt();
        Integer[] a = new Integer[n];
        for (int i = 0; i < n; i++) a[i] = in.nextInt();
        Arrays.sort(a, new Comparator<Integer>() {
            @Override
            public int compare(Integer x, Integer y) {
                return x.compareTo(y);
            }
        });
        long sum = 0;
        for (int x : a) sum += x;
        out.println(sum + " " + a[n - 1]);
        for (int x : new LinkedHashSet<>(Arrays.asList(a))) out.print(x + " ");
        out.flush();
    }
}
