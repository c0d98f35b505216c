import java.io.*;

public class SearchTree {
    static class Node {
        long key;
        Node left, right;
    }

    static Node insert(Node node, long key) {
        if (node == null) {
            node = new Node();
            node.key = key;
        } else if (key < node.key) node.left = insert(node.left, key);
        else if (key > node.key) node.right = insert(node.right, key);
        return node;
    }

    static void walk(Node node, Writer out) throws IOException {
        if (node == null) return;
        walk(node.left, out);
        out.write(node.key + " ");
        walk(node.right, out);
    }

    public static void main(String[] args) throws IOException {
        try (BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
                BufferedWriter bw = new BufferedWriter(new OutputStreamWriter(System.out))) {
            br.readLine();
            Node root = null;
            long sum = 0, max = 0;
            for (String s : br.readLine().split(" ")) {
                long x = Long.parseLong(s);
                root = insert(root, x);
                sum += x;
                if (x > max) max = x;
            }
            bw.write(sum + " " + max);
            bw.newLine();
            walk(root, bw);
        }
    }
}
