import java.util.Scanner;
import java.util.TreeSet;

public class ScannerTreeSet {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        TreeSet<Integer> set = new TreeSet<>();
        long total = 0;
        while (n-- > 0) {
            int x = sc.nextInt();
            total += x;
            set.add(x);
        }
        System.out.println(total + " " + set.last());
        String line = "";
        for (int x : set) line += x + " ";
        System.out.println(line.trim());
    }
}
