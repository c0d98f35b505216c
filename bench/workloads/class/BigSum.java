import java.math.BigInteger;
import java.util.*;

public class BigSum {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        BigInteger sum = BigInteger.ZERO, max = BigInteger.ZERO;
        Set<BigInteger> seen = new TreeSet<>();
        for (int i = 0; i < n; i++) {
            BigInteger x = sc.nextBigInteger();
            sum = sum.add(x);
            max = max.max(x);
            seen.add(x);
        }
        System.out.println(sum + " " + max);
        StringJoiner line = new StringJoiner(" ");
        for (BigInteger x : seen) line.add(x.toString());
        System.out.println(line);
    }
}
