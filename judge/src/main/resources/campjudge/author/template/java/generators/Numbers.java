import java.util.Random;
import java.util.StringJoiner;

/** Usage: Numbers COUNT LOW HIGH SEED. The seed is any 64-bit integer. */
public class Numbers {
  public static void main(String[] args) {
    int count = Integer.parseInt(args[0]);
    int low = Integer.parseInt(args[1]);
    int high = Integer.parseInt(args[2]);
    // Random's nextInt(bound) is specified exactly, so every JDK makes the same test.
    Random random = new Random(Long.parseLong(args[3]));
    StringJoiner numbers = new StringJoiner(" ");
    for (int i = 0; i < count; i++) {
      numbers.add(Integer.toString(low + random.nextInt(high - low + 1)));
    }
    System.out.print(count + "\n" + numbers + "\n");
  }
}
