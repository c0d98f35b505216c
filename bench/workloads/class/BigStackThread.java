import java.util.*;

public class BigStackThread {
    static long sum(int[] a, int from) {
        return from == a.length ? 0 : a[from] + sum(a, from + 1);
    }

    static void solve() {
        Scanner sc = new Scanner(System.in);
        int[] a = new int[sc.nextInt()];
        Arrays.setAll(a, i -> sc.nextInt());
        Arrays.sort(a);
        Stack<Integer> stack = new Stack<>();
        for (int x : a) if (stack.empty() || stack.peek() != x) stack.push(x);
        System.out.println(sum(a, 0) + " " + stack.peek());
        for (int x : stack) System.out.print(x + " ");
    }

    public static void main(String[] args) {
        new Thread(null, BigStackThread::solve, "solve", 1 << 26).start();
    }
}
