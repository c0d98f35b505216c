import java.io.BufferedInputStream;
import java.util.Scanner;

public class Buckets {
    static boolean[] seen = new boolean[1000005];

    public static void main(String[] args) {
        Scanner cin = new Scanner(new BufferedInputStream(System.in));
        int n = cin.nextInt(), max = 0;
        long sum = 0;
        for (int i = 1; i <= n; i++) {
            int x = Integer.parseInt(cin.next());
            seen[x] = true;
            sum += x;
            max = Math.max(max, x);
        }
        StringBuffer ans = new StringBuffer();
        for (int x = 1; x <= max; x++) if (seen[x]) ans.append(x).append(" ");
        System.out.println(sum + " " + max);
        System.out.println(ans);
    }
}
