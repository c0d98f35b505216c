package campjudge.contest.summary;

import campjudge.contest.summary.GradedContest.Result;
import campjudge.message.Message;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Spelling;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Who is who across contests. Names that differ only in case, width or spaces are one person's,
 * unless one contest lists two of them.
 */
final class People {
  private static final int MOST_NAMED = 5;
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");
  private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  /**
   * @param spellings in the order in which they came
   * @param results one for each contest; empty where absent
   */
  record Person(Set<String> spellings, List<Optional<Result>> results) {
    String name() {
      return spellings.iterator().next();
    }
  }

  /** A name taken apart, and the contests attended under it. */
  private record Parts(
      String name, List<String> words, String letters, List<String> numbers, BitSet attended) {
    static Parts of(Person person) {
      String plain =
          LEADING_ZEROS
              .matcher(Normalizer.normalize(person.name(), Normalizer.Form.NFKC))
              .replaceAll("")
              .toLowerCase(Locale.ROOT);
      String[] words = PUNCTUATION.split(DIGITS.matcher(plain).replaceAll(" "), -1);
      var attended = new BitSet();
      for (int i = 0; i < person.results().size(); i++) {
        attended.set(i, person.results().get(i).isPresent());
      }
      return new Parts(
          person.name(),
          Arrays.stream(words).filter(word -> !word.isEmpty()).sorted().toList(),
          String.join("", words),
          DIGITS.matcher(plain).results().map(number -> number.group()).toList(),
          attended);
    }

    /** Two who sat one contest are two people, and so are s07 and s08. */
    boolean mayBe(Parts other) {
      if (attended.intersects(other.attended)) {
        return false;
      }
      if (!numbers.isEmpty() && !other.numbers.isEmpty() && !numbers.equals(other.numbers)) {
        return false;
      }
      int shorter = Math.min(letters.length(), other.letters.length());
      if (shorter == 0) {
        return !numbers.isEmpty() && numbers.equals(other.numbers);
      }
      return letters.equals(other.letters)
          || words.equals(other.words)
          || (shorter > 1
              && (letters.contains(other.letters)
                  || other.letters.contains(letters)
                  || Spelling.distance(letters, other.letters) <= 1));
    }
  }

  private final Map<String, Person> people = new LinkedHashMap<>();

  /**
   * @param listed the contests with everyone whom they list
   * @param counted the same contests with those who were present
   */
  People(List<GradedContest> listed, List<GradedContest> counted) {
    Set<String> shared = new HashSet<>();
    for (GradedContest contest : listed) {
      Set<String> seen = new HashSet<>();
      contest.results().stream()
          .map(result -> TypedNames.key(result.contestant()))
          .filter(key -> !seen.add(key))
          .forEach(shared::add);
    }
    for (int i = 0; i < listed.size(); i++) {
      for (Result result : listed.get(i).results()) {
        person(result.contestant(), shared, listed.size()).spellings().add(result.contestant());
      }
      for (Result result : counted.get(i).results()) {
        person(result.contestant(), shared, listed.size()).results().set(i, Optional.of(result));
      }
    }
  }

  private Person person(String name, Set<String> sharedKeys, int contests) {
    String key = TypedNames.key(name);
    return people.computeIfAbsent(
        sharedKeys.contains(key) ? name : key,
        unused ->
            new Person(
                new LinkedHashSet<>(),
                new ArrayList<>(Collections.nCopies(contests, Optional.empty()))));
  }

  Collection<Person> all() {
    return people.values();
  }

  List<Message> notes() {
    List<Message> notes = new ArrayList<>();
    List<Parts> sometimesAbsent =
        all().stream()
            .filter(person -> person.results().contains(Optional.<Result>empty()))
            .map(Parts::of)
            .toList();
    for (int i = 0; i < sometimesAbsent.size(); i++) {
      Parts one = sometimesAbsent.get(i);
      List<Message> alike =
          sometimesAbsent.subList(i + 1, sometimesAbsent.size()).stream()
              .filter(one::mayBe)
              .map(other -> SummaryMessage.QUOTED.with(other.name()))
              .toList();
      if (!alike.isEmpty()) {
        notes.add(SummaryMessage.NEAR_MISS.with(one.name(), Message.firstOf(alike, MOST_NAMED)));
      }
    }
    for (Person person : all()) {
      if (person.spellings().size() > 1) {
        notes.add(
            SummaryMessage.JOINED.with(
                Message.list(
                    person.spellings().stream().map(SummaryMessage.QUOTED::with).toList())));
      }
    }
    return notes;
  }
}
