import java.util.*;

/** Grows a long string with +=, copying all of it each time. */
public class GrowingString {
    public static void main(String[] args) {
        Random random = new Random(new Scanner(System.in).nextLong());
        long hash = 0;
        for (int round = 0; round < 36; round++) {
            String line = "";
            for (int i = 0; i < 15_000; i++) line += random.nextInt(1000) + " ";
            hash = hash * 31 + line.hashCode();
        }
        System.out.println(hash);
    }
}
