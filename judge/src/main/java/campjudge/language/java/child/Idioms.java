package campjudge.language.java.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StreamTokenizer;
import java.io.StringReader;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.Scanner;
import java.util.Stack;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Uses the JDK as contest programs do. Whatever it loads goes into the class archives. */
public final class Idioms {
  private static final String INPUT = "3 -14 2.5 word 99999999999999999999\n4 5 6\n";

  private record Pair(int first, long second, String name) {}

  private Idioms() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    var out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out, UTF_8)));
    reading(out);
    numbers(out);
    collections(out);
    streams(out);
    var deep =
        new Thread(
            null, () -> out.print(Launcher.describe(new IllegalStateException())), "main", 1 << 26);
    deep.start();
    deep.join();
    out.close();
  }

  private static void reading(PrintWriter out) throws IOException {
    var scanner =
        new Scanner(
            new BufferedInputStream(new ByteArrayInputStream(INPUT.getBytes(UTF_8))), UTF_8);
    out.println(
        scanner.hasNextInt()
            + " "
            + scanner.nextInt()
            + scanner.nextLong()
            + scanner.nextDouble()
            + scanner.next());
    out.println(
        scanner.nextBigInteger() + scanner.nextLine() + scanner.hasNextLine() + scanner.hasNext());
    var reader =
        new BufferedReader(
            new InputStreamReader(
                new DataInputStream(new ByteArrayInputStream(INPUT.getBytes(UTF_8))), UTF_8));
    out.println(
        Integer.parseInt(new StringTokenizer(reader.readLine()).nextToken())
            + Double.parseDouble("1.5e3"));
    out.println(
        reader.lines().flatMap(line -> Arrays.stream(line.trim().split("\\s+", -1))).toList());
    out.println(
        new StreamTokenizer(new StringReader(INPUT)).nextToken()
            + INPUT.replaceAll("[a-z]+|(\\d){2,}?$", "")
            + INPUT.matches(".*"));
  }

  private static void numbers(PrintWriter out) {
    System.out.printf("%d %5s %.2f %c %b %x %e%n", 1, "a", 0.5, 'c', true, 255L, 1e9);
    out.println(
        String.format(Locale.US, "%,d %08.3f", 1000L, 1.5f)
            + String.format(Locale.ROOT, "%f", 2.0));
    out.println(
        new DecimalFormat("0.00")
            .format(
                Math.sqrt(2)
                    + Math.pow(2, 0.5)
                    + Math.log(3)
                    + new Random(1).nextInt(9)
                    + Math.random()));
    BigInteger large = new BigInteger("7").pow(200);
    out.println(
        large
                .multiply(large)
                .divide(BigInteger.TEN)
                .gcd(large)
                .modPow(large, BigInteger.valueOf(101))
            + " "
            + large);
    out.println(
        new BigDecimal("1.25").divide(BigDecimal.TEN, 5, RoundingMode.HALF_UP).toPlainString());
  }

  @SuppressWarnings("JdkObsolete") // Students use them.
  private static void collections(PrintWriter out) {
    List<Integer> values = List.of(3, 1, 2);
    for (Collection<Integer> collection :
        List.<Collection<Integer>>of(
            new ArrayList<>(),
            new LinkedList<>(),
            new Stack<>(),
            new ArrayDeque<>(),
            new PriorityQueue<>(Collections.reverseOrder()),
            new HashSet<>(),
            new LinkedHashSet<>(),
            new TreeSet<>())) {
      collection.addAll(values);
      collection.removeIf(value -> value > 2);
      out.println(
          collection
              + " "
              + Collections.max(collection)
              + collection.stream().mapToInt(Integer::intValue).sum());
    }
    for (Map<Integer, Long> map :
        List.<Map<Integer, Long>>of(new HashMap<>(), new LinkedHashMap<>(), new TreeMap<>())) {
      values.forEach(value -> map.merge(value, 1L, Long::sum));
      out.println(
          map
              + " "
              + map.keySet()
              + map.values()
              + map.entrySet().stream()
                  .sorted(
                      Map.Entry.<Integer, Long>comparingByValue()
                          .thenComparing(Map.Entry.comparingByKey()))
                  .toList());
    }
    out.println(
        new TreeSet<>(values).headSet(3).toString()
            + new TreeMap<>(Map.of(1, 2)).descendingMap()
            + BitSet.valueOf(new long[] {5}));
    Pair[] pairs = {new Pair(2, 1, "b"), new Pair(1, 2, "a")};
    Arrays.sort(
        pairs,
        Comparator.comparingInt(Pair::first)
            .thenComparingLong(Pair::second)
            .thenComparing(Pair::name)
            .reversed());
    Arrays.sort(pairs, (a, b) -> Integer.compare(a.first(), b.first()));
    out.println(
        new HashSet<>(Arrays.asList(pairs))
            + " "
            + pairs[0].equals(pairs[1])
            + new StringJoiner(" ").add("a"));
    int[] numbers = new Random(1).ints(100).toArray();
    Arrays.sort(numbers);
    List<Integer> copy = new ArrayList<>(values);
    Collections.sort(copy);
    Collections.shuffle(copy);
    out.println(
        Arrays.toString(numbers)
            + copy.subList(0, 1)
            + copy.stream().max(Comparator.naturalOrder()));
  }

  private static void streams(PrintWriter out) {
    String[] words = {"4", "5", "4"};
    int[] numbers = Arrays.stream(words).mapToInt(Integer::parseInt).sorted().distinct().toArray();
    out.println(
        Arrays.stream(numbers)
            .filter(x -> x > 0)
            .map(x -> x * 2)
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(" ")));
    out.println(
        Arrays.stream(numbers).asLongStream().sum()
            + " "
            + Arrays.stream(numbers).max()
            + Arrays.stream(numbers).average()
            + Arrays.stream(numbers).summaryStatistics());
    out.println(
        Arrays.stream(Stream.of(words).mapToLong(Long::parseLong).sorted().toArray())
            .map(x -> x + 1)
            .filter(x -> x > 0)
            .min());
    out.println(
        IntStream.range(0, 3)
            .boxed()
            .sorted(Comparator.reverseOrder())
            .skip(1)
            .limit(2)
            .collect(Collectors.toList()));
    out.println(
        LongStream.rangeClosed(1, 3).boxed().reduce(0L, Long::sum)
            + IntStream.range(0, 3).mapToLong(i -> i).reduce(1, (a, b) -> a * b));
    out.println(
        Stream.of(words)
            .collect(
                Collectors.groupingBy(Function.identity(), TreeMap::new, Collectors.counting()))
            .size());
    out.println(
        Stream.of(words).distinct().collect(Collectors.toMap(word -> word, String::length))
            + " "
            + Stream.of(words).collect(Collectors.toSet()));
    out.println(
        Stream.of(words).mapToDouble(Double::parseDouble).sum()
            + " "
            + Stream.of(words).anyMatch(String::isEmpty)
            + words[0].chars().allMatch(Character::isDigit));
    Stream.of(words).filter(word -> !word.isEmpty()).findFirst().ifPresent(out::println);
    IntStream.of(numbers).forEach(out::println);
  }
}
