import java.util.*;

public class Doubles {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        Set<Double> values = new HashSet<>();
        double sum = 0;
        for (int i = 0; i < n; i++) {
            double x = sc.nextDouble();
            sum += x;
            values.add(x);
        }
        List<Double> sorted = new LinkedList<>(values);
        sorted.sort(Double::compare);
        System.out.printf("%.0f %.0f\n", sum, sorted.get(sorted.size() - 1));
        for (double x : sorted) System.out.print(Math.round(x) + " ");
    }
}
