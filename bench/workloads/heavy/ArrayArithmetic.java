import java.util.*;

/** Floyd-Warshall: tight loops over arrays, and no garbage. */
public class ArrayArithmetic {
    public static void main(String[] args) {
        Random random = new Random(new Scanner(System.in).nextLong());
        int n = 900;
        int[][] distance = new int[n][n];
        for (int[] row : distance) Arrays.setAll(row, j -> 1 + random.nextInt(1_000_000));
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    distance[i][j] = Math.min(distance[i][j], distance[i][k] + distance[k][j]);
        long hash = 0;
        for (int[] row : distance) for (int d : row) hash = (hash * 31 + d) % 1_000_000_007;
        System.out.println(hash);
    }
}
