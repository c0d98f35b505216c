package campjudge.contest.handouts;

import campjudge.check.TestText;
import campjudge.contest.Contest;
import campjudge.message.Message;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.SourceTypes;
import campjudge.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * One problem's folder in the students' zip.
 *
 * @param files all of them, the samples' first
 */
public record StudentFolder(String name, List<Sample> samples, List<Item> files) {
  /**
   * One file.
   *
   * @param name its path in the folder
   * @param cleaned whether it is a test's file, which programs get as {@link TestText}
   */
  public record Item(String name, Path path, boolean cleaned) {
    public InputStream open() throws IOException {
      return cleaned ? TestText.open(path) : Files.newInputStream(path);
    }
  }

  /** Such as {@code road1.in} and {@code road1.ans}. */
  public record Sample(Item input, @Nullable Item answer) {
    List<Item> items() {
      return answer == null ? List.of(input) : List.of(input, answer);
    }
  }

  public static StudentFolder of(Contest.Slot slot, SourceTypes sources, Consumer<Message> notes)
      throws IOException {
    Problem problem = slot.problem();
    Handouts handouts = Handouts.read(problem, sources);
    Set<Path> cleaned =
        problem.tests().stream()
            .filter(test -> !test.isVerbatim())
            .map(TestCase::input)
            .collect(Collectors.toSet());
    List<Item> others = new ArrayList<>();
    Map<String, Item> taken = new HashMap<>();
    for (NamedFile file : handouts.files()) {
      var item = new Item(file.name(), file.path(), cleaned.contains(file.path()));
      others.add(item);
      taken.put(key(item), item);
    }

    // The package's own road1.in keeps its name, since its statement may speak of it.
    List<TestCase> tests = handouts.samples(problem);
    List<Sample> samples = named(tests, slot.name(), "");
    for (int tries = 1; clash(samples, taken); tries++) {
      samples = named(tests, slot.name(), tries == 1 ? "samples/" : "samples" + tries + "/");
    }
    List<Item> files = new ArrayList<>();
    samples.forEach(sample -> files.addAll(sample.items()));
    files.removeIf(item -> taken.containsKey(key(item)));
    files.addAll(others);
    tell(problem, handouts, notes);
    return new StudentFolder(slot.name(), samples, files);
  }

  private static List<Sample> named(List<TestCase> tests, String problem, String folder) {
    // The first sample of t1 is not t11.in.
    String stem = folder + problem + (problem.matches("(?s).*\\d") ? "_" : "");
    List<Sample> samples = new ArrayList<>();
    for (TestCase test : tests) {
      String name = stem + (samples.size() + 1);
      boolean cleaned = !test.isVerbatim();
      samples.add(
          new Sample(
              new Item(name + ".in", test.input(), cleaned),
              test.answer() == null ? null : new Item(name + ".ans", test.answer(), cleaned)));
    }
    return samples;
  }

  private static boolean clash(List<Sample> samples, Map<String, Item> taken) throws IOException {
    for (Item item : samples.stream().flatMap(sample -> sample.items().stream()).toList()) {
      Item other = taken.get(key(item));
      if (other != null) {
        try (InputStream ours = item.open();
            InputStream theirs = TestText.open(other.path())) {
          if (!other.name().equals(item.name()) || !IOUtils.contentEquals(ours, theirs)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private static String key(Item item) {
    return item.name().toLowerCase(Locale.ROOT);
  }

  private static void tell(Problem problem, Handouts handouts, Consumer<Message> notes) {
    if (!handouts.withheld().isEmpty()) {
      notes.accept(
          HandoutsMessage.WITHHELD.with(
              Message.list(handouts.withheld().stream().map(NamedFile::name).toList())));
    }
    if (handouts.hasSecretGrader() && !handouts.hasGrader()) {
      notes.accept(HandoutsMessage.NO_SAMPLE_GRADER.with());
    }
    if (problem.kind().revealsInput()
        && !problem.kind().takesOutputs()
        && problem.materials().detected().isPresent()
        && handouts.samples(problem).isEmpty()) {
      notes.accept(
          problem.tests().stream().anyMatch(TestCase::sample)
              ? HandoutsMessage.SECRET_SAMPLES.with()
              : HandoutsMessage.NO_SAMPLES.with());
    }
  }
}
