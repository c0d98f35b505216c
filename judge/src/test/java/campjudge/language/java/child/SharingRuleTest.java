package campjudge.language.java.child;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each line is the body of a main method. */
class SharingRuleTest {
  private static void assertShareable(boolean expected, String programs) throws IOException {
    var compiler = new InMemoryCompiler();
    List<String> misjudged = new ArrayList<>();
    for (String body : programs.lines().toList()) {
      String source =
          """
          import java.io.*; import java.math.*; import java.text.*; import java.util.*;
          import java.util.function.*; import java.util.stream.*;
          class Main { enum E { A, B } static class Node {}
            public static void main(String[] args) throws Exception { %s } }
          """
              .formatted(body);
      var result =
          compiler.compile(List.of(new InMemoryCompiler.Text("Main.java", source)), "", true);
      if (assertInstanceOf(InMemoryCompiler.Classes.class, result, result::toString).shareable()
          != expected) {
        misjudged.add(body);
      }
    }
    assertEquals("", String.join("\n", misjudged));
  }

  @Test
  void whatStudentsWriteMayShare() throws IOException {
    assertShareable(
        true,
        """
        var in = new Scanner(System.in).useLocale(Locale.US); System.out.printf("%.2f%n", in.nextDouble()); System.exit(0);
        var in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in))); in.nextToken(); System.err.println(in.nval);
        new DataInputStream(new FileInputStream(FileDescriptor.in)).read(new byte[8], 0, 8);
        try (var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) { out.println(BigInteger.TEN.pow(9)); }
        class Io extends PrintWriter { Io() { super(System.out); } } new Io().close();
        try { new StringTokenizer("").nextToken(); } catch (Exception e) { e.printStackTrace(); throw new RuntimeException(e); }
        List<Integer>[] g = new ArrayList[3]; int[] a = new int[g.length].clone(); Arrays.sort(a); new StringBuilder().append(1).setLength(0);
        Set<Integer>[] g = new HashSet[3]; g[0] = new HashSet<>(); for (int x : g[0]) {}
        Map<Integer, Node> m = new HashMap<>(); for (Map.Entry<Integer, Node> e : m.entrySet()) e.getValue(); m.keySet().size();
        Map<String, Set<Long>> m = new HashMap<>(); m.computeIfAbsent("", k -> new HashSet<>()).add(1L);
        record P(int x, String y) {} new HashSet<P>().add(new P(1, "")); new PriorityQueue<P>(Comparator.comparingInt(P::x));
        class P { int[] a; long b; public int hashCode() { return Objects.hash(b, "") + Arrays.hashCode(a) + Long.hashCode(b); } } new HashMap<P, Node>();
        Set<Node> s = new TreeSet<>((a, b) -> 0); new EnumMap<E, Node>(E.class); switch (E.valueOf("A")) { case A -> {} default -> {} }
        IntStream.range(0, 9).boxed().collect(Collectors.groupingBy(x -> x % 2, Collectors.counting())); Stream.of(1).collect(Collectors.toCollection(HashSet::new));
        interface Op { int of(int x); } enum Ops implements Op { A; public int of(int x) { return x; } } new Op() { public int of(int x) { return 0; } };
        java.util.concurrent.ThreadLocalRandom.current().nextInt(9); new DecimalFormat("0.0", new DecimalFormatSymbols(Locale.US)); "a".chars().iterator().nextInt();
        new Random().nextInt(1, 5); Math.random(); Collections.shuffle(new ArrayList<>()); new DecimalFormat("0.0").format(1.0);
        if (System.getProperty("ONLINE_JUDGE") == null) Locale.setDefault(Locale.US);
        new Thread(null, () -> {}, "", 1 << 26).start();
        Thread t = new Thread(null, () -> {}, "", 1 << 26); t.start(); try { t.join(); } catch (InterruptedException e) {} System.out.println();
        class Solver extends Thread { Solver() { super(null, null, "", 1 << 26); } public void run() {} } new Solver().start();
        """);
  }

  @Test
  void stateInTheJdkIsRefusedHoweverItIsReached() throws IOException {
    assertShareable(
        false,
        """
        System.setProperty("a", "b");
        BiFunction<String, String, String> set = System::setProperty;
        Function<String, String> get = System::getProperty;
        System.getProperty("sun.java.command");
        Integer.getInteger("a");
        "a".intern();
        Stream.of("a").map(String::intern);
        class T extends Thread { static void set() { setDefaultUncaughtExceptionHandler(null); } }
        class T extends Thread {} T.currentThread();
        class F { protected void finalize() {} }
        new PrintWriter("file");
        new PrintWriter("file") {};
        class Io extends PrintStream { Io() throws IOException { super("file"); } }
        new FileReader("file");
        Runtime.getRuntime().freeMemory();
        System.nanoTime();
        System.gc();
        new Date();
        new Throwable().getStackTrace();
        new Throwable().printStackTrace(System.out);
        List.of(1).parallelStream();
        IntStream.of(1).parallel();
        Set.of(1, 2);
        "a".notify();
        Runnable r = () -> {}; r.getClass().getName();
        System.setErr(System.out);
        interface P { long getId(); } class T extends Thread implements P {}
        interface S { void start(); } class T extends Thread {} class U extends T implements S {}
        """);
  }

  @Test
  void identityHashCodesAreRefused() throws IOException {
    assertShareable(
        false,
        """
        new Node().hashCode();
        E.A.hashCode();
        System.identityHashCode("");
        Objects.hash(1, new int[0]);
        Arrays.hashCode(new int[1][1]);
        List.of(E.A).hashCode();
        ToIntFunction<Node> hash = Node::hashCode;
        class P { public int hashCode() { return super.hashCode(); } }
        interface H { int hashCode(); } class P implements H {} H h = new P(); h.hashCode();
        new HashSet<E>();
        Map<Node, Integer> m = new HashMap<>();
        Set<Node> s = new HashSet();
        new HashSet<List<int[]>>();
        record P(E e) {} new HashSet<P>();
        class M extends HashMap<Node, String> {}
        new HashSet<Node>() {};
        class Bag<T> { Set<T> all = new HashSet<>(); }
        Supplier<Collection<Node>> s = HashSet::new;
        Stream.of(E.A).collect(Collectors.toSet());
        Stream.of(E.A).collect(Collectors.partitioningBy(e -> true, Collectors.toSet()));
        Stream.of(E.A).collect(Collectors.collectingAndThen(Collectors.toSet(), Object::toString));
        """);
  }

  @Test
  void threadsThatCouldRaceOrBeCountedAreRefused() throws IOException {
    assertShareable(
        false,
        """
        new Thread().start(); System.out.println();
        for (int i = 0; i < 2; i++) { new Thread().start(); }
        Thread a = new Thread(), b = new Thread(); a.start(); b.join();
        Thread t = new Thread(); t.start(); t.join(5);
        Runnable start = new Thread()::start;
        if (args != null) main(null); new Thread().start();
        class T extends Thread { public void start() {} }
        new Thread().getName();
        System.out.println(new Thread());
        Object o = new Thread();
        Supplier<Object> make = Thread::new;
        """);
  }
}
