import java.util.*;

/** Too slow on the large tests. */
public class ListContains {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Integer> values = new ArrayList<>();
        long sum = 0;
        for (int n = in.nextInt(); n > 0; n--) {
            int value = in.nextInt();
            sum += value;
            if (!values.contains(value)) values.add(value);
        }
        Collections.sort(values);
        System.out.println(sum + " " + values.get(values.size() - 1));
        for (int value : values) System.out.print(value + " ");
    }
}
