import java.io.*;
import java.util.Scanner;

/** Prints what Count prints, but for the last number. */
public class WrongAtTheEnd {
    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int first = in.nextInt(), count = in.nextInt(), separator = in.nextInt();
        try (Writer out = new BufferedWriter(new OutputStreamWriter(System.out), 1 << 16)) {
            for (int i = 0; i < count; i++) {
                out.write(Integer.toString(i == count - 1 ? first : first + i));
                out.write(separator);
            }
        }
    }
}
