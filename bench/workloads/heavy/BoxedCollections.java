import java.util.*;

/** Maps and lists of boxed values: much allocation, and much of it survives a collection. */
public class BoxedCollections {
    public static void main(String[] args) {
        Random random = new Random(new Scanner(System.in).nextLong());
        long hash = 0;
        for (int round = 0; round < 4; round++) {
            Map<Integer, List<Integer>> groups = new HashMap<>();
            TreeMap<Integer, Integer> counts = new TreeMap<>();
            for (int i = 0; i < 400_000; i++) {
                int value = random.nextInt(1_000_000);
                groups.computeIfAbsent(value % 200_000, key -> new ArrayList<>()).add(value);
                counts.merge(value % 10_000, 1, Integer::sum);
            }
            hash = hash * 31 + groups.hashCode() + counts.hashCode();
        }
        System.out.println(hash);
    }
}
