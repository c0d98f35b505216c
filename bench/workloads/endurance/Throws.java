public class Throws {
    public static void main(String[] args) {
        new Thread(() -> { throw new IllegalStateException(); }).start();
    }
}
