package campjudge.problem.format.loose;

import campjudge.problem.BadInputException;
import campjudge.problem.TypedNames;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.TestFiles;
import campjudge.problem.format.loose.TestListing.Named;
import campjudge.problem.format.loose.TestListing.Naming;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Pairs inputs with answers, and refuses a file that is left over. */
public final class TestFinder {
  /** Systems put one of these in a copy's name. A setter's own "big-copy" has none. */
  private static final Pattern COPY_MARK = Pattern.compile("[ (（副]");

  private final ProblemFolder folder;
  private final Naming naming;

  public TestFinder(ProblemFolder folder, Naming naming) {
    this.folder = folder;
    this.naming = naming;
  }

  public List<TestFiles> find(Path data, Predicate<Path> ignored, Comparator<String> order) {
    return TestListing.of(folder, data, naming, ignored).stream()
        .flatMap(listed -> pair(listed).stream())
        .sorted(Comparator.comparing(TestFiles::name, order))
        .toList();
  }

  private List<TestFiles> pair(TestListing.ListedFolder listed) {
    Map<String, Named> inputs = new LinkedHashMap<>();
    Map<String, Named> answers = new LinkedHashMap<>();
    for (Named file : listed.named()) {
      folder.file(file.file());
      String key = naming == Naming.USUAL ? file.name().key() : file.name().test();
      (file.name().isInput() ? inputs : answers).merge(key, file, TestFinder::either);
    }
    answers.forEach(
        (key, answer) -> {
          if (!inputs.containsKey(key)) {
            inputs.put(
                key, unmarkedInput(answer).orElseThrow(() -> noInput(answer, inputs.values())));
          }
        });
    refuseCopies(inputs.values());
    List<TestFiles> tests = new ArrayList<>();
    inputs.forEach(
        (key, input) -> {
          String stem = input.name().test();
          Named answer = answers.get(key);
          if (answer == null) {
            LooseMessage refusal =
                naming == Naming.USUAL ? LooseMessage.NO_ANSWER : LooseMessage.NO_ANS_FILE;
            throw new BadInputException(input.file(), refusal.with(stem));
          }
          tests.add(new TestFiles(listed.prefix() + stem, input.file(), answer.file()));
        });
    return tests;
  }

  /** Only its answer shows that 7 or 7.txt is an input. */
  private Optional<Named> unmarkedInput(Named answer) {
    String stem = answer.name().test();
    if (naming == Naming.ICPC || !Character.isDigit(stem.charAt(stem.length() - 1))) {
      return Optional.empty();
    }
    return Stream.of(stem, stem + ".txt")
        .map(answer.file()::resolveSibling)
        .filter(file -> !file.equals(answer.file()) && folder.tree().isFile(file))
        .findFirst()
        .map(file -> new Named(answer.name(), folder.file(file)));
  }

  private static BadInputException noInput(Named answer, Collection<Named> inputs) {
    String stem = answer.name().test();
    return new BadInputException(
        answer.file(),
        inputs.stream()
            .filter(input -> TypedNames.key(input.name().test()).equals(TypedNames.key(stem)))
            .findFirst()
            .map(input -> LooseMessage.NAMED_UNALIKE.with(input.file().getFileName()))
            .orElse(LooseMessage.NO_INPUT.with(stem)));
  }

  /** A stray copy would count as a test, and change what every test is worth. */
  private static void refuseCopies(Collection<Named> inputs) {
    List<Named> marked =
        inputs.stream().filter(input -> COPY_MARK.matcher(input.name().test()).find()).toList();
    if (marked.isEmpty()) {
      return;
    }
    Map<String, Named> byKey = new HashMap<>();
    inputs.forEach(input -> byKey.put(TypedNames.key(input.name().test()), input));
    for (Named input : marked) {
      String key = TypedNames.key(input.name().test());
      String bare = TypedNames.withoutCopyMarks(key);
      Named original = bare.equals(key) ? null : byKey.get(bare);
      if (original != null) {
        throw new BadInputException(
            input.file(), LooseMessage.COPY_OF_TEST.with(original.file().getFileName()));
      }
    }
  }

  /** Of 1.out and 1.ans, one may be some program's output, so they have to agree. */
  private static Named either(Named first, Named second) {
    try {
      if (Files.mismatch(first.file(), second.file()) >= 0) {
        throw new BadInputException(
            first.file(), LooseMessage.FILES_DIFFER.with(second.file().getFileName()));
      }
      return first;
    } catch (IOException e) {
      throw BadInputException.unreadable(first.file(), e);
    }
  }
}
