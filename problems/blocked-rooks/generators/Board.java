import java.util.Random;

/** Usage: Board SIZE PERCENT_BLOCKED SEED. */
public class Board {
  public static void main(String[] args) {
    int size = Integer.parseInt(args[0]);
    int blocked = Integer.parseInt(args[1]);
    Random random = new Random(Long.parseLong(args[2]));
    StringBuilder text = new StringBuilder().append(size).append('\n');
    for (int row = 0; row < size; row++) {
      int open = 0;
      for (int column = 0; column < size; column++) {
        if (random.nextInt(100) >= blocked) {
          open |= 1 << column;
        }
      }
      text.append(open).append('\n');
    }
    System.out.print(text);
  }
}
