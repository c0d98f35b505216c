import java.io.*;
import java.util.*;

/** Heavy on the large tests: it sorts boxed values, and makes garbage. */
public class BoxedSort {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        in.readLine();
        List<Long> values = new ArrayList<>();
        for (String word : in.readLine().split(" ")) values.add(Long.valueOf(word));
        Collections.sort(values);
        long sum = 0;
        for (long value : values) sum += value;
        StringJoiner out = new StringJoiner(" ");
        for (Long value : new LinkedHashSet<>(values)) out.add(value.toString());
        System.out.println(sum + " " + values.get(values.size() - 1));
        System.out.println(out);
    }
}
