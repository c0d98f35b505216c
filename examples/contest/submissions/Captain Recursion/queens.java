import java.util.Scanner;

public class Main {
  static int n;
  static String[] board;
  static boolean[] column = new boolean[40], up = new boolean[80], down = new boolean[80];

  static long place(int r) {
    if (r == n) return 1;
    long ways = 0;
    for (int c = 0; c < n; c++) {
      if (board[r].charAt(c) == '#' || column[c] || up[r + c] || down[r - c + n]) continue;
      column[c] = up[r + c] = down[r - c + n] = true;
      ways += place(r + 1);
      column[c] = up[r + c] = down[r - c + n] = false;
    }
    return ways;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    board = new String[n];
    for (int r = 0; r < n; r++) board[r] = in.next();
    System.out.println(place(0));
  }
}
