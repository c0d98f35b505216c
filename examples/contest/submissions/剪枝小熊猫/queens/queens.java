import java.util.Scanner;

public class queens {
  static int[] open;

  // 位运算：三个数分别记录列和两条对角线
  static long dfs(int i, int a, int b, int c) {
    if (i == open.length) return 1;
    long sum = 0;
    for (int s = open[i] & ~(a | b | c); s != 0; s &= s - 1) {
      int p = s & -s;
      sum += dfs(i + 1, a | p, (b | p) << 1, (c | p) >>> 1);
    }
    return sum;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    open = new int[in.nextInt()];
    for (int i = 0; i < open.length; i++) {
      for (char cell : in.next().toCharArray()) open[i] = open[i] * 2 + (cell == '.' ? 1 : 0);
    }
    System.out.println(dfs(0, 0, 0, 0));
  }
}
