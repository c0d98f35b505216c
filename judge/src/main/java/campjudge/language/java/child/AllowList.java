package campjudge.language.java.child;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * The members of the JDK that a program may use and still share a JVM: each keeps no state between
 * runs and cannot observe an earlier run, or the shared JVM renews it for each run.
 */
public final class AllowList {
  /**
   * A line names a package, some of its classes, and after the colon the members that they declare.
   * {@code *} is every member and {@code -name} an exception to it; {@code new} is a constructor;
   * {@code name(Type)} is the overloads whose first parameter has that type.
   */
  static final String TEXT =
      """
      # Values, but not the string pool or properties. Math.random has a stand-in.
      java.lang Object : new equals toString getClass clone hashCode
      java.lang Enum : new name ordinal compareTo equals toString
      java.lang String : * -intern -describeConstable -resolveConstantDesc
      java.lang Integer Long Boolean : * -getInteger -getLong -getBoolean -TYPE
      java.lang Byte Short Character Float Double Number Record Math : *
      java.lang StrictMath : * -random
      java.lang StringBuilder StringBuffer AbstractStringBuilder CharSequence Appendable : *
      java.lang Comparable Iterable Runnable AutoCloseable : *
      java.math BigInteger BigDecimal MathContext RoundingMode : * -parallelMultiply

      # The shared JVM renews the streams and the locale, and stands in for exit.
      java.lang System : in out err setIn setOut exit arraycopy lineSeparator getProperty
      java.util Locale : US ROOT ENGLISH setDefault(Locale)
      java.io FileDescriptor : in out
      java.lang Thread : new start join run

      # A stack trace shows who called main, so it may go only to standard error.
      java.lang Throwable : new getMessage getCause toString printStackTrace()
      java.lang Exception RuntimeException Error AssertionError ArithmeticException : new
      java.lang IllegalArgumentException IllegalStateException NumberFormatException : new
      java.lang IndexOutOfBoundsException ArrayIndexOutOfBoundsException : new
      java.lang NullPointerException UnsupportedOperationException : new
      java.util InputMismatchException NoSuchElementException EmptyStackException : new
      java.io IOException EOFException UncheckedIOException IOError : new

      # Streams, but no files.
      java.io InputStream OutputStream Reader Writer Closeable Flushable DataInput DataOutput : *
      java.io BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter : *
      java.io DataInputStream DataOutputStream FilterInputStream FilterOutputStream : *
      java.io InputStreamReader OutputStreamWriter PushbackInputStream PushbackReader : *
      java.io ByteArrayInputStream ByteArrayOutputStream StringReader StringWriter : *
      java.io StreamTokenizer LineNumberReader : *
      java.io FileInputStream FileReader : new(FileDescriptor) read readAllBytes available close
      java.io FileOutputStream FileWriter : new(FileDescriptor) write close
      java.io PrintStream PrintWriter : * -new new(OutputStream) new(Writer)
      java.util Scanner : * -new new(InputStream) new(Readable) new(String)
      java.util StringTokenizer StringJoiner : *
      java.nio.charset StandardCharsets : *
      java.util.regex Pattern Matcher MatchResult : *
      java.text DecimalFormat NumberFormat Format : new format setRoundingMode setGroupingUsed
      java.text DecimalFormat NumberFormat : setMinimumFractionDigits setMaximumFractionDigits
      java.text DecimalFormatSymbols : new setDecimalSeparator

      # Collections. Each JVM picks an order for Set.of and Map.of, and keeps it.
      java.util Collection : * -parallelStream
      java.util Set Map : * -of -ofEntries -copyOf
      java.util Arrays : * -parallelSort -parallelPrefix -parallelSetAll
      java.util List Queue Deque SortedSet SortedMap NavigableSet NavigableMap Map.Entry : *
      java.util SequencedCollection SequencedSet SequencedMap : *
      java.util ArrayList LinkedList ArrayDeque PriorityQueue Vector Stack BitSet : *
      java.util HashMap HashSet Hashtable LinkedHashMap LinkedHashSet TreeMap TreeSet : *
      java.util EnumMap EnumSet AbstractMap.SimpleEntry AbstractMap.SimpleImmutableEntry : *
      java.util AbstractCollection AbstractList AbstractSequentialList AbstractQueue : *
      java.util AbstractSet AbstractMap Iterator ListIterator Enumeration Comparator : *
      java.util Collections Objects Optional OptionalInt OptionalLong OptionalDouble : *
      java.util IntSummaryStatistics LongSummaryStatistics DoubleSummaryStatistics : *
      java.util.concurrent.atomic AtomicInteger AtomicLong AtomicBoolean AtomicReference : *
      java.util Random : *
      java.util.random RandomGenerator : nextInt nextLong nextDouble
      java.util.concurrent ThreadLocalRandom : current nextInt nextLong nextDouble nextBoolean
      java.util SplittableRandom : * -new new(long)

      # Lambdas and streams, on the calling thread.
      java.util.function Function BiFunction UnaryOperator BinaryOperator Supplier : *
      java.util.function Predicate BiPredicate Consumer BiConsumer BooleanSupplier : *
      java.util.function IntFunction IntPredicate IntConsumer IntSupplier ToIntFunction : *
      java.util.function LongFunction LongPredicate LongConsumer LongSupplier ToLongFunction : *
      java.util.function IntUnaryOperator LongUnaryOperator DoubleUnaryOperator : *
      java.util.function IntBinaryOperator LongBinaryOperator DoubleBinaryOperator : *
      java.util.function IntToLongFunction ToDoubleFunction ToIntBiFunction ToLongBiFunction : *
      java.util.function DoubleFunction DoublePredicate DoubleConsumer DoubleSupplier : *
      java.util.function IntToDoubleFunction LongToIntFunction ObjIntConsumer : *
      java.util PrimitiveIterator.OfInt PrimitiveIterator.OfLong : *
      java.util.stream BaseStream Stream IntStream LongStream DoubleStream : * -parallel
      java.util.stream Collectors : toList toSet toMap toCollection joining counting mapping
      java.util.stream Collectors : groupingBy partitioningBy summingInt summingLong minBy maxBy
      java.util.stream Collectors : summingDouble averagingInt averagingLong averagingDouble
      """;

  private static final Map<String, Set<String>> MEMBERS = parse();

  private AllowList() {}

  private static Map<String, Set<String>> parse() {
    Map<String, Set<String>> members = new HashMap<>();
    for (String line : TEXT.split("\n", -1)) {
      List<String> words = Arrays.asList(line.split(" ", -1));
      int colon = words.indexOf(":");
      for (int i = 1; i < colon; i++) {
        members
            .computeIfAbsent(words.get(0) + "." + words.get(i), name -> new HashSet<>())
            .addAll(words.subList(colon + 1, words.size()));
      }
    }
    return members;
  }

  /** The owner is the class that declares the member, whatever class it was reached through. */
  static boolean allows(TypeElement owner, Element member) {
    Set<String> listed = MEMBERS.getOrDefault(owner.getQualifiedName().toString(), Set.of());
    String name = member.getSimpleName().toString().replace("<init>", "new");
    return listed.contains(name)
        || (listed.contains("*") && !listed.contains("-" + name))
        || (member instanceof ExecutableElement method
            && listed.contains(name + "(" + firstParameter(method) + ")"));
  }

  private static String firstParameter(ExecutableElement method) {
    String type =
        method.getParameters().isEmpty() ? "" : method.getParameters().get(0).asType().toString();
    return type.substring(type.lastIndexOf('.') + 1);
  }
}
