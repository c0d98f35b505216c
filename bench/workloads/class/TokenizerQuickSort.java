import java.io.*;

public class TokenizerQuickSort {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out));
    static int[] a = new int[100010];

    static void sort(int l, int r) {
        if (l >= r) return;
        int x = a[(l + r) >> 1], i = l - 1, j = r + 1;
        while (i < j) {
            do i++; while (a[i] < x);
            do j--; while (a[j] > x);
            if (i < j) {
                int t = a[i];
                a[i] = a[j];
                a[j] = t;
            }
        }
        sort(l, j);
        sort(j + 1, r);
    }

    public static void main(String[] args) throws IOException {
        st.nextToken();
        int n = (int) st.nval;
        long sum = 0;
        for (int i = 1; i <= n; i++) {
            st.nextToken();
            a[i] = (int) st.nval;
            sum += a[i];
        }
        sort(1, n);
        out.println(sum + " " + a[n]);
        for (int i = 1; i <= n; i++) if (a[i] != a[i - 1]) out.print(a[i] + " ");
        out.flush();
    }
}
