import java.util.*;
import java.util.stream.*;

public class ScannerStream {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < n; i++) list.add(sc.nextInt());
        long sum = list.stream().mapToLong(Integer::longValue).sum();
        int max = list.stream().max(Comparator.naturalOrder()).get();
        System.out.println(sum + " " + max);
        System.out.println(
                list.stream().distinct().sorted().map(String::valueOf).collect(Collectors.joining(" ")));
    }
}
