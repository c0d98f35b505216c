import java.util.*;

/** Builds millions of short keys with +. */
public class StringConcatenation {
    public static void main(String[] args) {
        Random random = new Random(new Scanner(System.in).nextLong());
        long hash = 0;
        for (int i = 0; i < 20_000_000; i++) {
            String key = random.nextInt(1000) + "," + i + ":" + (char) ('a' + i % 26);
            hash = hash * 31 + key.hashCode();
        }
        System.out.println(hash);
    }
}
