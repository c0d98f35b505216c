import java.io.*;
import java.util.BitSet;

public class RawBytes {
    static DataInputStream in = new DataInputStream(new BufferedInputStream(System.in, 1 << 16));

    static int read() throws IOException {
        int c = in.read(), x = 0;
        while (c < '0') c = in.read();
        for (; c >= '0'; c = in.read()) x = x * 10 + c - '0';
        return x;
    }

    public static void main(String[] args) throws IOException {
        BitSet seen = new BitSet();
        long sum = 0;
        for (int n = read(); n > 0; n--) {
            int x = read();
            seen.set(x);
            sum += x;
        }
        StringBuilder sb = new StringBuilder().append(sum).append(' ').append(seen.length() - 1).append('\n');
        for (int x = seen.nextSetBit(0); x >= 0; x = seen.nextSetBit(x + 1)) sb.append(x).append(' ');
        System.out.println(sb);
    }
}
