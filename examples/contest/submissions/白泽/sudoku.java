import java.util.Scanner;

public class Main {
  static int[] grid = new int[81], row = new int[9], column = new int[9], box = new int[9];
  static int best = -1;

  static int free(int i) {
    return ~(row[i / 9] | column[i % 9] | box[i / 27 * 3 + i % 9 / 3]) & 0x3fe;
  }

  static void toggle(int i, int digit) {
    grid[i] ^= digit;
    row[i / 9] ^= 1 << digit;
    column[i % 9] ^= 1 << digit;
    box[i / 27 * 3 + i % 9 / 3] ^= 1 << digit;
  }

  static void search() {
    int cell = -1, fewest = 10;
    for (int i = 0; i < 81 && fewest > 1; i++) {
      if (grid[i] == 0 && Integer.bitCount(free(i)) < fewest) {
        cell = i;
        fewest = Integer.bitCount(free(i));
      }
    }
    if (cell < 0) {
      int score = 0;
      for (int i = 0; i < 81; i++) {
        score += grid[i] * (10 - Math.max(Math.abs(i / 9 - 4), Math.abs(i % 9 - 4)));
      }
      best = Math.max(best, score);
      return;
    }
    for (int digit = 9; digit >= 1; digit--) {
      if ((free(cell) >> digit & 1) == 0) continue;
      toggle(cell, digit);
      search();
      toggle(cell, digit);
    }
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean clash = false;
    for (int i = 0; i < 81; i++) {
      int digit = in.nextInt();
      if (digit == 0) continue;
      clash |= (free(i) >> digit & 1) == 0;
      toggle(i, digit);
    }
    if (!clash) search();
    System.out.println(best);
  }
}
