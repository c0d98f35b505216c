import java.io.*;
import java.util.*;

public class TokenizerHashMap {
    static StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        st.nextToken();
        Map<Integer, Integer> count = new HashMap<>();
        long sum = 0;
        while (st.nextToken() != StreamTokenizer.TT_EOF) {
            int x = (int) st.nval;
            count.put(x, count.getOrDefault(x, 0) + 1);
            sum += x;
        }
        List<Integer> keys = new ArrayList<>(count.keySet());
        Collections.sort(keys);
        PrintWriter out = new PrintWriter(System.out);
        out.printf("%d %d\n", sum, keys.get(keys.size() - 1));
        for (int key : keys) out.printf("%d ", key);
        out.close();
    }
}
