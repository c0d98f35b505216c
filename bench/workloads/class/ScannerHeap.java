import java.util.*;

public class ScannerHeap {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        sc.nextInt();
        PriorityQueue<Integer> heap = new PriorityQueue<>((a, b) -> b - a);
        while (sc.hasNextInt()) heap.offer(sc.nextInt());
        Deque<Integer> rising = new ArrayDeque<>();
        long sum = 0;
        while (!heap.isEmpty()) {
            int x = heap.poll();
            sum += x;
            if (rising.isEmpty() || rising.peekFirst() != x) rising.addFirst(x);
        }
        System.out.println(String.format("%d %d", sum, rising.peekLast()));
        rising.forEach(x -> System.out.print(x + " "));
    }
}
