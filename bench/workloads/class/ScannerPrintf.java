import java.util.*;

public class ScannerPrintf {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        long[] a = new long[n];
        long sum = 0;
        for (int i = 0; i < n; i++) sum += a[i] = sc.nextLong();
        Arrays.sort(a);
        System.out.printf("%d %d%n", sum, a[n - 1]);
        System.out.printf("%d", a[0]);
        for (int i = 1; i < n; i++) {
            if (a[i] > a[i - 1]) System.out.printf(" %d", a[i]);
        }
        System.out.printf("%n");
        sc.close();
    }
}
