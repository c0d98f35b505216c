import java.util.Random;

public class Numbers {
  public static void main(String[] args) {
    Random random = new Random(Long.parseLong(args[0]));
    int n = 1 + random.nextInt(20);
    System.out.println(n);
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < n; i++) line.append(i == 0 ? "" : " ").append(1 + random.nextInt(50));
    System.out.println(line);
  }
}
