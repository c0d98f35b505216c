import java.util.Scanner;

public class grader {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] rows = new int[in.nextInt()];
    for (int i = 0; i < rows.length; i++) {
      rows[i] = in.nextInt();
    }
    System.out.println(rooks.count_rooks(rows.length, rows));
  }
}
