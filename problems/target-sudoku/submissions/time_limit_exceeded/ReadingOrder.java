import java.util.Scanner;

/**
 * Right but too slow: fills the cells in reading order and scans the grid for every digit it tries.
 * When the top rows are nearly empty, it builds millions of them before a given rules any out.
 */
public class ReadingOrder {
  static int[][] grid = new int[9][9];

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int cell = 0; cell < 81; cell++) {
      int digit = in.nextInt();
      if (digit != 0 && !fits(cell / 9, cell % 9, digit)) {
        System.out.println(-1);
        return;
      }
      grid[cell / 9][cell % 9] = digit;
    }
    System.out.println(search(0, 0));
  }

  static int search(int cell, int score) {
    if (cell == 81) {
      return score;
    }
    int row = cell / 9;
    int column = cell % 9;
    int weight = 10 - Math.max(Math.abs(row - 4), Math.abs(column - 4));
    if (grid[row][column] != 0) {
      return search(cell + 1, score + grid[row][column] * weight);
    }
    int best = -1;
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(row, column, digit)) {
        grid[row][column] = digit;
        best = Math.max(best, search(cell + 1, score + digit * weight));
        grid[row][column] = 0;
      }
    }
    return best;
  }

  static boolean fits(int row, int column, int digit) {
    for (int i = 0; i < 9; i++) {
      if (grid[row][i] == digit
          || grid[i][column] == digit
          || grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) {
        return false;
      }
    }
    return true;
  }
}
