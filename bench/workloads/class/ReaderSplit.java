import java.io.*;
import java.util.Arrays;

public class ReaderSplit {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine());
        String[] parts = br.readLine().split(" ");
        int[] a = new int[n];
        long sum = 0;
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(parts[i]);
            sum += a[i];
        }
        Arrays.sort(a);
        StringBuilder sb = new StringBuilder();
        sb.append(sum).append(' ').append(a[n - 1]).append('\n').append(a[0]);
        for (int i = 1; i < n; i++) if (a[i] != a[i - 1]) sb.append(' ').append(a[i]);
        System.out.println(sb);
    }
}
