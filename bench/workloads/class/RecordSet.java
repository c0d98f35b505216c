import java.util.*;

public class RecordSet {
    record Item(int price) implements Comparable<Item> {
        public int compareTo(Item other) {
            return Integer.compare(price, other.price);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<Item> items = new HashSet<>();
        long sum = 0;
        for (int i = 0; i < n; i++) {
            Item item = new Item(sc.nextInt());
            sum += item.price();
            items.add(item);
        }
        Item[] sorted = items.toArray(new Item[0]);
        Arrays.sort(sorted);
        System.out.println(sum + " " + sorted[sorted.length - 1].price());
        for (Item item : sorted) System.out.print(item.price() + " ");
    }
}
