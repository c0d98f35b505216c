package campjudge.practice.shrink;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.HashSet;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

final class ShrinkerTest {
  private static final Duration AMPLE = Duration.ofMinutes(2);

  /** Also checks what must hold of every search. */
  private static String shrink(String input, boolean validated, Predicate<String> fails)
      throws Exception {
    Set<String> asked = new HashSet<>(Set.of(input));
    var last = new AtomicReference<>(input);
    var oracle =
        new Shrinker.Oracle() {
          @Override
          public boolean stillFails(byte[] candidate) {
            String text = new String(candidate, UTF_8);
            assertTrue(asked.add(text), () -> "asked twice: " + text);
            if (!fails.test(text)) {
              return false;
            }
            last.set(text);
            return true;
          }

          @Override
          public boolean checksFormat() {
            return validated;
          }
        };
    String shrunk = new String(Shrinker.shrink(input.getBytes(UTF_8), oracle, AMPLE), UTF_8);
    assertEquals(last.get(), shrunk);
    return shrunk;
  }

  private static String numbers(Random random, int count) {
    return random
        .ints(count, 100, 700)
        .mapToObj(Integer::toString)
        .collect(Collectors.joining(" "));
  }

  private static String lines(int count, Supplier<String> line) {
    return Stream.generate(line).limit(count).collect(Collectors.joining("\n", "", "\n"));
  }

  private static String letters(Random random, int count) {
    return random.ints(count, 'a', 'e').mapToObj(Character::toString).collect(Collectors.joining());
  }

  private static String edges(Random random, int count, int vertices) {
    int[] child = {1};
    return lines(
        count,
        () -> {
          child[0] = child[0] == vertices ? 2 : child[0] + 1;
          return random.nextInt(1, child[0]) + " " + child[0] + " " + numbers(random, 1);
        });
  }

  /** A format, and the pattern of its smallest inputs that hold one 777 or one z. */
  enum Format {
    LIST("1\n777\n"),
    INLINE("1 777\n"),
    PARALLEL("1\n(777\n0|0\n777)\n"),
    TWO_LISTS("1 1\n(777\n0|0\n777)\n"),
    PAIRS("1\n(777 0|0 777)\n"),
    MATRIX("1 1\n777\n"),
    GRID("1 1\nz\n"),
    STRING("1\nz\n"),
    CASES("1\n1\n777\n"),
    CASES_OF_STRINGS("1\n1\nz\n"),
    CASES_OF_LINES("1\n1\n(777 0|0 777)\n"),
    TREE("(\\d)\n(\\d \\d \\d+\n){1,6}"),
    GRAPH("2 1\n1 2 777\n");

    final String smallest;

    Format(String smallest) {
      this.smallest = smallest;
    }

    String make(Random random) {
      int n = random.nextInt(5, 20);
      int m = n + random.nextInt(1, 20);
      return switch (this) {
        case LIST -> n + "\n" + numbers(random, n) + "\n";
        case INLINE -> n + " " + numbers(random, n) + "\n";
        case PARALLEL -> n + "\n" + lines(2, () -> numbers(random, n));
        case TWO_LISTS ->
            n + " " + m + "\n" + numbers(random, n) + "\n" + numbers(random, m) + "\n";
        case PAIRS -> n + "\n" + lines(n, () -> numbers(random, 2));
        case MATRIX -> n + " " + m + "\n" + lines(n, () -> numbers(random, m));
        case GRID -> n + " " + m + "\n" + lines(n, () -> letters(random, m));
        case STRING -> n + "\n" + letters(random, n) + "\n";
        case CASES -> n + "\n" + lines(n, () -> LIST.make(random).strip());
        case CASES_OF_LINES -> n + "\n" + lines(n, () -> PAIRS.make(random).strip());
        case CASES_OF_STRINGS -> n + "\n" + lines(n, () -> STRING.make(random).strip());
        case TREE -> n + "\n" + edges(random, n - 1, n);
        case GRAPH -> n + " " + m + "\n" + edges(random, m, n);
      };
    }
  }

  /** The oracle tolerates anything, so only the shrinker keeps the input well formed. */
  @ParameterizedTest
  @EnumSource
  void keepsCountsInStepWithoutAValidator(Format format) throws Exception {
    for (int seed = 0; seed < 25; seed++) {
      var random = new Random(seed);
      String input = format.make(random);
      var spots = Pattern.compile("\\d{3}|[a-d]").matcher(input).results().toList();
      var spot = spots.get(random.nextInt(spots.size()));
      String mark = spot.group().length() == 1 ? "z" : "777";
      String marked = input.substring(0, spot.start()) + mark + input.substring(spot.end());
      String shrunk = shrink(marked, false, text -> text.contains(mark));
      assertTrue(shrunk.matches(format.smallest), "seed " + seed + ": " + shrunk);
      if (format == Format.TREE) {
        var in = new Scanner(shrunk);
        int n = in.nextInt();
        assertEquals(n, shrunk.lines().count());
        for (int child = 2; child <= n; child++, in.next()) {
          assertTrue(in.nextInt() < child, shrunk);
          assertEquals(child, in.nextInt(), shrunk);
        }
      }
    }
  }

  @Test
  void findsTwoNeedlesAmongManyNumbersInFewSteps() throws Exception {
    var random = new Random(1);
    String input =
        "200000\n%s 777 %s 888 %s\n"
            .formatted(numbers(random, 60_000), numbers(random, 99_998), numbers(random, 40_000));
    var asked = new AtomicInteger();
    assertEquals(
        "2\n777 888\n",
        shrink(
            input,
            false,
            text -> asked.incrementAndGet() > 0 && text.contains("777") && text.contains("888")));
    assertTrue(asked.get() < 300, asked + " candidates");
  }

  @Test
  void findsThresholdsOfAnySizeAndSign() throws Exception {
    var random = new Random(2);
    for (int i = 0; i < 60; i++) {
      var threshold = new BigDecimal(new java.math.BigInteger(1 + 2 * i, random).setBit(0));
      String sign = i % 2 == 0 ? "-" : "";
      String start = sign + threshold.multiply(BigDecimal.valueOf(7919)) + "\n";
      assertEquals(
          sign + threshold + "\n",
          shrink(
              start,
              false,
              text ->
                  text.startsWith(sign)
                      && new BigDecimal(text.strip()).abs().compareTo(threshold) >= 0));
    }
  }

  @Test
  void shortensDecimals() throws Exception {
    assertEquals("0.1\n", shrink("-315.7265\n", false, text -> Double.parseDouble(text) % 1 != 0));
  }

  @Test
  void lowersEqualNumbersTogether() throws Exception {
    assertEquals(
        "10 10\n", shrink("98765 98765\n", false, text -> text.matches("(\\d\\d+) \\1\n")));
  }

  @Test
  void keepsAPermutationOne() throws Exception {
    assertEquals(
        "2\n2 1\n",
        shrink(
            "6\n1 2 6 3 4 5\n",
            false,
            text -> text.matches("(?s).*(6 3|5 [23]|4 [123]|3 [12]|2 1).*")));
  }

  @Test
  void dropsAnythingThatAValidatorAllows() throws Exception {
    assertEquals("x\n", shrink("a b\nc x d\n", true, text -> text.contains("x")));
  }

  @Test
  void tidiesSpacingUnlessTheFailureNeedsIt() throws Exception {
    assertEquals("1\n777\n", shrink("3 \r\n1  777 2 ", false, text -> text.contains("777")));
    assertEquals("  \n", shrink("ab\ncd  ef\n", false, text -> text.contains("  ")));
  }

  @Test
  void asksNothingOnceTheTimeIsUp() throws Exception {
    byte[] input = "2\n5 6\n".getBytes(UTF_8);
    assertArrayEquals(input, Shrinker.shrink(input, candidate -> true, Duration.ZERO));
  }

  @Test
  void endsOnAnyTextWithAnyOracle() throws Exception {
    String[] bits = {"0", "1", "1", "2", "2", "3", "4", "-1", "1.5", "ab", "01", "数", ""};
    for (int seed = 0; seed < 3000; seed++) {
      var random = new Random(seed);
      var text = new StringBuilder();
      for (int i = random.nextInt(14); i > 0; i--) {
        text.append(bits[random.nextInt(bits.length)]).append(random.nextBoolean() ? " " : "\n");
      }
      String shrunk = shrink(text.toString(), seed % 2 == 0, unused -> random.nextInt(3) == 0);
      assertTrue(shrunk.length() <= text.length() + 1, shrunk);
    }
  }
}
