package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Pairs inputs with answers, and refuses a file that is left over. */
final class TestFinder {
  private static final int MAX_ENTRIES = 200_000;
  private static final int MAX_DEPTH = 30;

  private record Named(TestName name, Path file) {}

  private final ProblemFolder folder;
  private final List<String> answerExtensions;
  private final Predicate<Path> ignored;
  private final boolean usualNames;
  private final List<TestFiles> found = new ArrayList<>();
  private int entriesSeen;

  /** Pairs {@code X.in} with {@code X} and one of the extensions. */
  TestFinder(ProblemFolder folder, List<String> answerExtensions, Predicate<Path> ignored) {
    this(folder, answerExtensions, ignored, false);
  }

  private TestFinder(
      ProblemFolder folder,
      List<String> answerExtensions,
      Predicate<Path> ignored,
      boolean usualNames) {
    this.folder = folder;
    this.answerExtensions = answerExtensions;
    this.ignored = ignored;
    this.usualNames = usualNames;
  }

  /** Pairs files by any of the usual namings, and across Input and Output folders. */
  static TestFinder ofUsualNames(ProblemFolder folder, Predicate<Path> ignored) {
    return new TestFinder(folder, List.of("out", "ans"), ignored, true);
  }

  /** The tests in the data folder and, at any depth, in its sample and secret folders. */
  List<TestFiles> find(Path data, Comparator<String> order) {
    visit(data, "", 0);
    found.sort(Comparator.comparing(TestFiles::name, order));
    return found;
  }

  static boolean isTestFolder(String name) {
    return name.equals("sample") || name.equals("secret");
  }

  private void visit(Path directory, String prefix, int depth) {
    List<Path> entries = folder.list(directory);
    entriesSeen += entries.size();
    if (depth > MAX_DEPTH) {
      throw new BadInputException(directory, "is nested too deeply; does a link form a loop?");
    }
    if (entriesSeen > MAX_ENTRIES) {
      throw new BadInputException(
          directory, "a problem may hold at most " + MAX_ENTRIES + " files");
    }
    List<Named> files = new ArrayList<>();
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      if (ignored.test(entry)) {
        continue;
      }
      Optional<TestName> test =
          usualNames ? TestName.usual(name) : TestName.plain(name, answerExtensions);
      if (test.isPresent()) {
        files.add(new Named(test.get(), folder.file(entry)));
      } else if (usualNames && TestName.isSideFolder(entry) && isOneOfTwoSides(entry, entries)) {
        for (Path file : folder.list(entry)) {
          String fileName = file.getFileName().toString();
          if (!ignored.test(file) && !fileName.equalsIgnoreCase("desktop.ini")) {
            files.add(new Named(TestName.inSideFolder(name, fileName), folder.file(file)));
          }
        }
      } else if ((depth > 0 || isTestFolder(name)) && Files.isDirectory(entry)) {
        if (name.endsWith(".files")) {
          throw new BadInputException(entry, "extra files for a test are not supported yet");
        }
        visit(entry, prefix + name + "/", depth + 1);
      } else if (Files.isSymbolicLink(entry) && (depth > 0 || isTestFolder(name))) {
        // A broken link may have been a whole folder of tests.
        folder.inside(entry);
      }
    }
    pair(prefix, files);
  }

  /** An out folder with no input folder beside it holds an IDE's classes, or a program's output. */
  private static boolean isOneOfTwoSides(Path side, List<Path> siblings) {
    return TestName.meansInput(side.getFileName().toString())
        || siblings.stream()
            .anyMatch(
                other ->
                    TestName.meansInput(other.getFileName().toString())
                        && TestName.isSideFolder(other));
  }

  private void pair(String prefix, List<Named> files) {
    Map<String, Named> inputs = new TreeMap<>();
    Map<String, Named> answers = new TreeMap<>();
    for (Named file : files) {
      String key = usualNames ? file.name().key() : file.name().test();
      (file.name().isInput() ? inputs : answers).merge(key, file, TestFinder::either);
    }
    answers.forEach((key, answer) -> inputs.computeIfAbsent(key, unused -> unmarkedInput(answer)));
    inputs.forEach(
        (key, input) -> {
          String stem = input.name().test();
          Named answer = answers.get(key);
          if (answer == null) {
            String wanted = stem + "." + String.join(" or " + stem + ".", answerExtensions);
            throw new BadInputException(
                input.file(), "has no answer; add " + wanted + ", or remove it");
          }
          found.add(new TestFiles(prefix + stem, input.file(), answer.file()));
        });
  }

  /** Only its answer shows that 7 or 7.txt is an input. */
  private Named unmarkedInput(Named answer) {
    String stem = answer.name().test();
    for (String name : usualNames ? List.of(stem, stem + ".txt") : List.<String>of()) {
      Path file = answer.file().resolveSibling(name);
      boolean numbered = Character.isDigit(stem.charAt(stem.length() - 1));
      if (numbered && !file.equals(answer.file()) && Files.isRegularFile(file)) {
        return new Named(answer.name(), folder.file(file));
      }
    }
    throw new BadInputException(answer.file(), "has no input; add " + stem + ".in, or remove it");
  }

  /** Of 1.out and 1.ans, one may be some program's output, so they have to agree. */
  private static Named either(Named first, Named second) {
    try {
      if (Files.mismatch(first.file(), second.file()) >= 0) {
        throw new BadInputException(
            first.file(),
            "differs from " + second.file().getFileName() + " of the same test; remove one");
      }
      return first;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
