package campjudge.language;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Zip;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Tells which test each file of an output-only hand-in is for. */
public final class Outputs {
  private static final long SPARE_BYTES = 512L << 20;
  private static final int SPARE_FILES = 1000;
  private static final int MAX_NAMED = 5;
  private static final Hash NOTHING = Hash.of(new byte[0]);

  /** By input. A test that is in several subtasks is here once, as it first appears. */
  private final Map<Path, TestCase> tests = new LinkedHashMap<>();

  private final Map<Path, String> stated = new HashMap<>();
  private final Map<String, Set<TestCase>> byOwnName = new HashMap<>();
  private final Map<String, Set<TestCase>> byOtherName = new HashMap<>();

  public Outputs(Problem problem) {
    problem.tests().forEach(test -> tests.putIfAbsent(test.input(), test));
    problem.rules().outputNames().forEach(name -> stated.put(name.input(), name.name()));
    for (TestCase test : tests.values()) {
      list(byOwnName, test, nameFor(test));
      String input = test.input().getFileName().toString();
      String name = FilenameUtils.getName(test.name());
      List<String> others = new ArrayList<>(List.of("output_" + name + ".txt"));
      if (test.answer() != null) {
        others.add(test.answer().getFileName().toString());
      }
      for (String stem : List.of(name, FilenameUtils.removeExtension(input))) {
        List.of(".out", ".ans", ".txt").forEach(ending -> others.add(stem + ending));
      }
      // Inputs are often handed back with the outputs.
      others.removeIf(other -> key(other).equals(key(input)));
      others.forEach(other -> list(byOtherName, test, other));
    }
  }

  /** Under the name alone, and after each of the folders that the test's own name has. */
  private static void list(Map<String, Set<TestCase>> index, TestCase test, String name) {
    for (String form : endsOf(FilenameUtils.getPath(test.name()) + name)) {
      index.computeIfAbsent(key(form), unused -> new LinkedHashSet<>()).add(test);
    }
  }

  /** {@code a/b/c}, {@code b/c} and {@code c}. */
  private static List<String> endsOf(String path) {
    List<String> ends = new ArrayList<>(List.of(path));
    for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
      ends.add(path.substring(slash + 1));
    }
    return ends;
  }

  private static String key(String name) {
    return TypedNames.withoutAddedTxt(TypedNames.key(name)).replaceFirst("(\\.\\w+)\\1$", "$1");
  }

  /** The name that students are told to give a test's output. */
  public String nameFor(TestCase test) {
    return stated.getOrDefault(
        test.input(),
        test.answer() != null
            ? test.answer().getFileName().toString()
            : FilenameUtils.getName(test.name()) + ".out");
  }

  /** The tests that a file may be for, by its path in the hand-in. */
  public List<TestCase> testsOf(String path) {
    for (String end : endsOf(path)) {
      Set<TestCase> found =
          byOwnName.getOrDefault(key(end), byOtherName.getOrDefault(key(end), Set.of()));
      if (!found.isEmpty()) {
        List<TestCase> secret = found.stream().filter(test -> !test.sample()).toList();
        return secret.isEmpty() ? List.copyOf(found) : secret;
      }
    }
    return List.of();
  }

  /** A hand-in of these outputs. */
  public Source of(Map<TestCase, Hash> outputs) {
    List<Source.Part> parts = new ArrayList<>();
    outputs.forEach((test, content) -> parts.add(new Source.Part(partName(test), content)));
    return new Source(Language.OUTPUT, List.of()).with(parts);
  }

  /** What a hand-in holds for one test. */
  public Optional<Hash> outputFor(TestCase test, Source handIn) {
    List<Source.Part> files = handIn.files();
    int at =
        Collections.binarySearch(
            files,
            new Source.Part(partName(test), NOTHING),
            Comparator.comparing(Source.Part::name));
    return at < 0 ? Optional.empty() : Optional.of(files.get(at).content());
  }

  private String partName(TestCase test) {
    return tests.getOrDefault(test.input(), test).name();
  }

  /** Reads a folder, a zip or one output. */
  Source read(Path path, Blobs blobs, Languages languages) throws IOException {
    long answers = 0;
    for (TestCase test : tests.values()) {
      answers += test.answer() == null ? 0 : Files.size(test.answer());
    }
    var bounds = new Zip.Bounds(SPARE_BYTES + 2 * answers, SPARE_FILES + 4 * tests.size());
    if (!Zip.isZip(path)) {
      return read(path, path, bounds, blobs, languages);
    }
    Path folder = Zip.unpack(path, blobs.workspace(), bounds).folder();
    try {
      return read(path, folder, bounds, blobs, languages);
    } finally {
      Workspace.delete(folder.resolveSibling(""));
    }
  }

  private Source read(Path given, Path root, Zip.Bounds bounds, Blobs blobs, Languages languages)
      throws IOException {
    Map<TestCase, Hash> outputs = new HashMap<>();
    Map<TestCase, String> names = new HashMap<>();
    List<String> unmatched = new ArrayList<>();
    long bytes = 0;
    boolean single = !Files.isDirectory(root);
    for (Path file : single ? List.of(root) : SourceReader.filesIn(root, bounds.files())) {
      String name = (single ? file.getFileName() : root.relativize(file)).toString();
      List<TestCase> found = testsOf(name);
      if (found.isEmpty()) {
        unmatched.add(name);
        continue;
      }
      if (found.size() > 1) {
        List<String> rivals = found.stream().map(TestCase::name).toList();
        throw new BadInputException(
            given, OutputsMessage.SEVERAL_TESTS.with(name, Message.firstOf(rivals, MAX_NAMED)));
      }
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw new BadInputException(given, OutputsMessage.UNREADABLE.with(name));
      }
      bytes += Files.size(file);
      if (bytes > bounds.bytes()) {
        throw new BadInputException(given, OutputsMessage.TOO_LARGE.with(bounds.bytes() >> 20));
      }
      TestCase test = found.get(0);
      Hash content = blobs.addFile(file);
      if (!outputs.computeIfAbsent(test, unused -> content).equals(content)) {
        throw new BadInputException(
            given,
            OutputsMessage.SEVERAL_FILES.with(
                Objects.requireNonNull(names.get(test)), name, test.name()));
      }
      names.put(test, name);
    }
    if (outputs.isEmpty()) {
      boolean isProgram = unmatched.stream().anyMatch(languages::isSource);
      throw new BadInputException(
          given, (isProgram ? OutputsMessage.PROGRAM : OutputsMessage.NONE).with(example()));
    }
    return unmatched.isEmpty()
        ? of(outputs)
        : of(outputs)
            .warned(
                OutputsMessage.UNMATCHED.with(Message.firstOf(unmatched, MAX_NAMED), example()));
  }

  /** The name of one output. */
  public String example() {
    return tests.values().stream()
        .min(Comparator.comparing(TestCase::sample))
        .map(this::nameFor)
        .orElse("");
  }
}
