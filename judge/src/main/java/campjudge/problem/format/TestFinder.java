package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Pairs inputs with answers, and refuses a file that is left over. */
final class TestFinder {
  private static final int MAX_ENTRIES = 200_000;
  private static final int MAX_DEPTH = 30;
  // Windows hides extensions, so Notepad users save 1.in.txt unawares.
  private static final Pattern TEST_FILE =
      Pattern.compile("(.+)\\.(in|out|ans)(?:\\.txt)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

  private final ProblemFolder folder;
  private final List<String> answerExtensions;
  private final Predicate<Path> ignored;
  private final List<TestFiles> found = new ArrayList<>();
  private int entriesSeen;

  TestFinder(ProblemFolder folder, List<String> answerExtensions, Predicate<Path> ignored) {
    this.folder = folder;
    this.answerExtensions = answerExtensions;
    this.ignored = ignored;
  }

  static boolean isAnswerOrInput(Path file) {
    return TEST_FILE.matcher(file.getFileName().toString()).matches();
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
    Map<String, Path> inputs = new TreeMap<>();
    Map<String, Path> answers = new TreeMap<>();
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      if (ignored.test(entry)) {
        continue;
      }
      Matcher parts = TEST_FILE.matcher(name);
      if (parts.matches()) {
        String extension = parts.group(2).toLowerCase(Locale.ROOT);
        if (extension.equals("in")) {
          inputs.merge(parts.group(1), folder.file(entry), TestFinder::either);
        } else if (answerExtensions.contains(extension)) {
          answers.merge(parts.group(1), folder.file(entry), TestFinder::either);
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
    pair(prefix, inputs, answers);
  }

  private void pair(String prefix, Map<String, Path> inputs, Map<String, Path> answers) {
    inputs.forEach(
        (stem, input) -> {
          Path answer = answers.remove(stem);
          if (answer == null) {
            String wanted = stem + "." + String.join(" or " + stem + ".", answerExtensions);
            throw new BadInputException(input, "has no answer; add " + wanted + ", or remove it");
          }
          found.add(new TestFiles(prefix + stem, input, answer));
        });
    answers.forEach(
        (stem, answer) -> {
          throw new BadInputException(answer, "has no input; add " + stem + ".in, or remove it");
        });
  }

  /** Of 1.out and 1.ans, one may be some program's output, so they have to agree. */
  private static Path either(Path first, Path second) {
    try {
      if (Files.mismatch(first, second) >= 0) {
        throw new BadInputException(
            first, "differs from " + second.getFileName() + " of the same test; remove one");
      }
      return first;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
