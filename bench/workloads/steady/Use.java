import java.util.*;

/** Reads how many steps to compute and how many MiB to hold, and prints "done". */
public class Use {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long steps = in.nextLong(), mebibytes = in.nextLong();
        List<byte[]> held = new ArrayList<>();
        while (held.size() < mebibytes) held.add(new byte[1 << 20]);
        int[] table = new int[1 << 16];
        int state = 1;
        for (long i = 0; i < steps; i++) {
            state = state * 1664525 + 1013904223 + table[state >>> 16];
            table[state & 0xffff] += i;
        }
        System.err.println(state + " " + held.size());
        System.out.println("done");
    }
}
