import java.util.Random;

/**
 * Prints a board on which each cell is blocked with a chance of P percent.
 *
 * <p>All chance comes from Random.nextInt(bound), whose algorithm the Java specification fixes, so
 * the same arguments give the same bytes on every JDK.
 */
public class Board {
  static final String USAGE = "usage: Board --size N --blocked P --seed S";

  public static void main(String[] args) {
    try {
      System.out.print(generate(args));
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage() + "; " + USAGE);
      System.exit(2);
    }
  }

  static String generate(String[] args) {
    int size = 0;
    int blocked = -1;
    Random random = null;
    for (int i = 0; i < args.length; i += 2) {
      require(i + 1 < args.length, args[i] + " needs a value");
      switch (args[i]) {
        case "--size" -> size = Integer.parseInt(args[i + 1]);
        case "--blocked" -> blocked = Integer.parseInt(args[i + 1]);
        case "--seed" -> random = new Random(Long.parseLong(args[i + 1]));
        default -> throw new IllegalArgumentException("unknown option " + args[i]);
      }
    }
    require(random != null, "--seed is missing");
    require(size >= 1 && size <= 8, "--size must be from 1 to 8");
    require(blocked >= 0 && blocked <= 100, "--blocked must be from 0 to 100");
    StringBuilder text = new StringBuilder().append(size).append('\n');
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        text.append(random.nextInt(100) < blocked ? '#' : '.');
      }
      text.append('\n');
    }
    return text.toString();
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
