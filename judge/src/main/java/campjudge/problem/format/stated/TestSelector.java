package campjudge.problem.format.stated;

import campjudge.message.Message;
import campjudge.problem.TestCase;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** Finds the tests that a coach means by names, file names, numbers, ranges and globs. */
final class TestSelector {
  private static final String DASH = "(?:[-~–—−到至]+|\\.{2,}|。{2,})";
  private static final Pattern SPACED_DASH = Pattern.compile("\\s*(" + DASH + ")\\s*|\\s+to\\s+");
  private static final Pattern SEPARATORS = Pattern.compile("[\\s,;、\\[\\]【】“”‘’]+");
  private static final Pattern RANGE =
      Pattern.compile("(.*\\D|)(\\d{1,9})(?:\\.in)?" + DASH + "(?:\\1)?(\\d{1,9})(?:\\.in)?");
  private static final Pattern NUMBERED = Pattern.compile("(.*\\D|)(\\d{1,9})(?:\\.in)?");
  private static final Pattern ONE_NUMBER = Pattern.compile("\\D*(\\d{1,9})\\D*");

  /** A test's number, and the letters before it. */
  private record Numbered(String stem, int number) {
    static Optional<Numbered> of(String key) {
      Matcher parts = NUMBERED.matcher(key);
      return parts.matches()
          ? Optional.of(new Numbered(parts.group(1), Integer.parseInt(parts.group(2))))
          : Optional.empty();
    }
  }

  private final List<TestCase> tests;
  private final Predicate<TestCase> isSample;
  private final Map<String, TestCase> byName = new HashMap<>();
  private final Map<String, Set<TestCase>> bySpelling = new HashMap<>();
  private final Map<Numbered, Set<TestCase>> byStemAndNumber = new HashMap<>();
  private final Map<Integer, Set<TestCase>> byNumber = new HashMap<>();

  /**
   * @param isSample the tests that are meant only where no other fits, and never by a bare number
   */
  TestSelector(List<TestCase> tests, Predicate<TestCase> isSample) {
    this.tests = tests;
    this.isSample = isSample;
    for (TestCase test : tests) {
      byName.put(test.name(), test);
      for (String spelling : spellings(test)) {
        index(bySpelling, spelling, test);
        Numbered.of(spelling).ifPresent(key -> index(byStemAndNumber, key, test));
      }
    }
    List<TestCase> scored = tests.stream().filter(isSample.negate()).toList();
    // In P1001_7, what all names begin with is the problem's number.
    String shared =
        scored.stream()
            .map(TestSelector::lastPart)
            .reduce(TestSelector::commonPrefix)
            .orElse("")
            .replaceFirst(scored.size() > 1 ? "\\d+$" : "\\d+\\D*$", "");
    for (TestCase test : scored) {
      Matcher number = ONE_NUMBER.matcher(lastPart(test).substring(shared.length()));
      if (number.matches()) {
        index(byNumber, Integer.valueOf(number.group(1)), test);
      }
    }
  }

  private static <K> void index(Map<K, Set<TestCase>> map, K key, TestCase test) {
    map.computeIfAbsent(key, unused -> new LinkedHashSet<>()).add(test);
  }

  private static String commonPrefix(String a, String b) {
    int differs = Arrays.mismatch(a.toCharArray(), b.toCharArray());
    return differs < 0 ? a : a.substring(0, differs);
  }

  private static String lastPart(TestCase test) {
    return test.name().substring(test.name().lastIndexOf('/') + 1);
  }

  private static List<String> spellings(TestCase test) {
    return Stream.of(test.name(), test.name().replaceFirst("^[^/]*/", ""), lastPart(test))
        .flatMap(name -> Stream.of(name, name + ".in"))
        .flatMap(name -> Stream.of(name, test.input().getFileName().toString()))
        .map(TypedNames::key)
        .distinct()
        .toList();
  }

  /** The items of a list that was typed as one value, in either width of punctuation. */
  static List<String> split(String text) {
    String tight =
        SPACED_DASH
            .matcher(Numbers.plain(text))
            .replaceAll(dash -> dash.group(1) == null ? "-" : "$1");
    return SEPARATORS.splitAsStream(tight).filter(word -> !word.isEmpty()).toList();
  }

  /** Each test once, in the order named. */
  Set<TestCase> select(YamlNode list) {
    Set<TestCase> chosen = new LinkedHashSet<>();
    for (YamlNode item : list.items()) {
      String text = item.text();
      // A test's own name may hold spaces or commas.
      boolean whole =
          (byName.containsKey(text)
              || bySpelling.getOrDefault(TypedNames.key(text), Set.of()).stream()
                  .anyMatch(test -> SEPARATORS.matcher(test.name()).find()));
      List<String> words = whole ? List.of(text) : split(text);
      if (words.isEmpty()) {
        throw item.error(StatedMessage.NO_SUCH_TEST.with(text, someNames()));
      }
      words.forEach(word -> chosen.addAll(matching(word.replace('\\', '/'), item)));
    }
    return chosen;
  }

  private List<TestCase> matching(String word, YamlNode place) {
    Optional<TestCase> named = named(word, place);
    if (named.isPresent()) {
      return List.of(named.get());
    }
    String key = TypedNames.key(word);
    Matcher range = RANGE.matcher(key);
    List<TestCase> found = range.matches() ? inRange(range, place) : globbed(key);
    if (found.isEmpty()) {
      throw place.error(StatedMessage.NO_SUCH_TEST.with(word, someNames()));
    }
    return found;
  }

  private Optional<TestCase> named(String word, YamlNode place) {
    if (byName.containsKey(word)) {
      return Optional.of(byName.get(word));
    }
    String key = TypedNames.key(word);
    Set<TestCase> found = new LinkedHashSet<>(bySpelling.getOrDefault(key, Set.of()));
    Numbered numbered = Numbered.of(key).orElse(null);
    if (numbered != null) {
      boolean bare = numbered.stem().isEmpty();
      for (Set<TestCase> looser :
          List.of(
              byStemAndNumber.getOrDefault(numbered, Set.of()),
              bare ? byNumber.getOrDefault(numbered.number(), Set.of()) : Set.<TestCase>of())) {
        found.removeIf(isSample.and(unused -> bare));
        if (found.isEmpty()) {
          found.addAll(looser);
        }
      }
    }
    List<TestCase> meant = preferringScored(List.copyOf(found));
    if (meant.size() > 1) {
      throw place.error(StatedMessage.AMBIGUOUS_TEST.with(word, names(meant)));
    }
    return meant.stream().findFirst();
  }

  private List<TestCase> inRange(Matcher range, YamlNode place) {
    int first = Integer.parseInt(range.group(2));
    int last = Integer.parseInt(range.group(3));
    if (first > last) {
      throw place.error(StatedMessage.BACKWARD_RANGE.with(range.group()));
    }
    List<TestCase> found = new ArrayList<>();
    for (int number = first; number <= last; number++) {
      String word =
          range.group(1) + String.format(Locale.ROOT, "%0" + range.group(2).length() + "d", number);
      found.add(
          named(word, place)
              .orElseThrow(
                  () ->
                      place.error(
                          StatedMessage.GAP_IN_RANGE.with(range.group(), word, someNames()))));
    }
    return found;
  }

  /** A folder's name stands for the tests in it. */
  private List<TestCase> globbed(String key) {
    String below = key + (key.endsWith("/") ? "*" : "/*");
    return preferringScored(
        tests.stream()
            .filter(
                test ->
                    spellings(test).stream()
                        // Otherwise *n would match every test, by its extension.
                        .filter(name -> key.contains(".") || !name.endsWith(".in"))
                        .anyMatch(
                            name ->
                                FilenameUtils.wildcardMatch(name, key)
                                    || FilenameUtils.wildcardMatch(name, below)))
            .toList());
  }

  private List<TestCase> preferringScored(List<TestCase> found) {
    return found.stream().allMatch(isSample)
        ? found
        : found.stream().filter(isSample.negate()).toList();
  }

  private Message someNames() {
    return names(tests);
  }

  static Message names(List<TestCase> tests) {
    return Message.firstOf(tests.stream().map(TestCase::name).toList(), 6);
  }
}
