import java.io.*;
import java.util.Scanner;

/** Prints consecutive numbers, each followed by the character whose code is given. */
public class Count {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int first = in.nextInt(), count = in.nextInt(), separator = in.nextInt();
        try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out), 1 << 16)) {
            for (int i = 0; i < count; i++) {
                out.write(Integer.toString(first + i));
                out.write(separator);
            }
        }
    }
}
