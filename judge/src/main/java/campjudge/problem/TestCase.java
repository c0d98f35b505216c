package campjudge.problem;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One input with its answer, and everything that decides its verdict.
 *
 * @param answer null only where the checker is a program that needs none
 * @param arguments the submission's command-line arguments
 * @param files a folder whose files are put in the submission's own
 */
public record TestCase(
    String name,
    Path input,
    @Nullable Path answer,
    boolean sample,
    double maxScore,
    Limits limits,
    Checker checker,
    List<String> arguments,
    @Nullable Path files,
    InteractorCall interactorCall)
    implements Scored {
  /** What an interactor is told about a test, beside its files. */
  public record InteractorCall(List<String> arguments, List<String> environment) {}

  public TestCase(
      String name,
      Path input,
      @Nullable Path answer,
      boolean sample,
      double maxScore,
      Limits limits,
      Checker checker,
      List<String> arguments,
      @Nullable Path files) {
    this(
        name,
        input,
        answer,
        sample,
        maxScore,
        limits,
        checker,
        arguments,
        files,
        new InteractorCall(List.of(), List.of()));
  }

  public TestCase(
      String name,
      Path input,
      @Nullable Path answer,
      boolean sample,
      double maxScore,
      Limits limits,
      Checker checker) {
    this(name, input, answer, sample, maxScore, limits, checker, List.of(), null);
  }

  public TestCase withLimits(Limits other) {
    return new TestCase(
        name, input, answer, sample, maxScore, other, checker, arguments, files, interactorCall);
  }

  public TestCase withInteractorCall(List<String> words, List<String> variables) {
    return new TestCase(
        name,
        input,
        answer,
        sample,
        maxScore,
        limits,
        checker,
        arguments,
        files,
        new InteractorCall(words, variables));
  }

  /** The tests, with one that is in several subtasks only where it first appears. */
  public static List<TestCase> distinct(List<TestCase> tests) {
    Set<List<Object>> seen = new HashSet<>();
    return tests.stream()
        .filter(
            test -> seen.add(List.of(test.input, test.arguments, Optional.ofNullable(test.files))))
        .toList();
  }

  /** Whether its files count byte for byte, and so are never cleaned. */
  public boolean isVerbatim() {
    return checker instanceof Checker.Exact;
  }

  @Override
  public List<TestCase> tests() {
    return List.of(this);
  }
}
