import java.util.Scanner;

public class Main {
  static String[] s;
  static int[] q;

  // 先枚举每一行的位置，最后再检查
  static int go(int k) {
    int count = 0;
    if (k < q.length) {
      for (q[k] = 0; q[k] < q.length; q[k]++) if (s[k].charAt(q[k]) == '.') count += go(k + 1);
      return count;
    }
    for (int i = 0; i < k; i++)
      for (int j = 0; j < i; j++) if (q[i] == q[j] || Math.abs(q[i] - q[j]) == i - j) return 0;
    return 1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    q = new int[in.nextInt()];
    s = new String[q.length];
    for (int i = 0; i < s.length; i++) s[i] = in.next();
    System.out.println(go(0));
  }
}
