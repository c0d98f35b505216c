import java.io.*;
import java.util.*;

public class ReaderTreeMap {
    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        PrintWriter pw = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        int n = Integer.parseInt(br.readLine().trim());
        StringTokenizer st = new StringTokenizer(br.readLine());
        TreeMap<Integer, Integer> count = new TreeMap<>();
        for (int i = 0; i < n; i++) count.merge(Integer.parseInt(st.nextToken()), 1, Integer::sum);
        long sum = 0;
        for (Map.Entry<Integer, Integer> e : count.entrySet()) sum += (long) e.getKey() * e.getValue();
        pw.println(sum + " " + count.lastKey());
        for (int key : count.keySet()) pw.print(key + " ");
        pw.close();
    }
}
