package campjudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.check.TestText;
import campjudge.execute.Check;
import campjudge.execute.Task;
import campjudge.language.Allowance;
import campjudge.language.Source;
import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Limits;
import campjudge.problem.Problem;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A problem whose tests are copied into the store, cleaned, as they are first needed. */
public final class StagedProblem {
  private static final long DEFAULT_OUTPUT_BYTES = 64L << 20;
  private static final int SMALL_INPUT_BYTES = 600;

  private record Cleaned(Path file, boolean verbatim) {}

  private final Problem problem;
  private final Blobs blobs;
  private final Map<Cleaned, Memo<Hash>> staged = new ConcurrentHashMap<>();
  private final Map<Hash, Memo<Boolean>> trailingSpaces = new ConcurrentHashMap<>();

  StagedProblem(Problem problem, Blobs blobs) {
    this.problem = problem;
    this.blobs = blobs;
  }

  public Problem problem() {
    return problem;
  }

  Task.Run task(TestCase test, Source source) throws IOException, InterruptedException {
    boolean verbatim = test.checker() instanceof Checker.Exact;
    Hash answer = stage(Objects.requireNonNull(test.answer()), verbatim);
    Limits limits = test.limits();
    long outputBytes =
        limits.outputBytes() != null
            ? limits.outputBytes()
            : DEFAULT_OUTPUT_BYTES + 2 * Files.size(blobs.path(answer));
    return new Task.Run(
        source,
        List.of(),
        stage(test.input(), verbatim),
        new Allowance(limits.timeMs(), limits.memoryBytes(), outputBytes),
        new Check.Compare(answer, (Checker.BuiltIn) test.checker()));
  }

  private Hash stage(Path file, boolean verbatim) throws IOException, InterruptedException {
    return staged
        .computeIfAbsent(new Cleaned(file, verbatim), unused -> new Memo<>())
        .get(
            () -> {
              if (!Files.isReadable(file)) {
                throw new BadInputException(
                    file, "cannot be read: check that it exists, and its permissions");
              }
              return blobs.add(verbatim ? Files.newInputStream(file) : TestText.open(file));
            });
  }

  /** The input's text, if it is short enough to show. */
  @Nullable String smallInput(Hash input) throws IOException {
    return Files.size(blobs.path(input)) <= SMALL_INPUT_BYTES
        ? new String(blobs.read(input), UTF_8)
        : null;
  }

  boolean hasTrailingSpaces(Hash input) throws IOException, InterruptedException {
    return trailingSpaces
        .computeIfAbsent(input, unused -> new Memo<>())
        .get(
            () -> {
              try (InputStream in = Files.newInputStream(blobs.path(input))) {
                byte[] chunk = new byte[1 << 16];
                byte previous = 0;
                for (int count; (count = in.read(chunk)) > 0; ) {
                  for (int i = 0; i < count; previous = chunk[i++]) {
                    if (chunk[i] == '\n' && (previous == ' ' || previous == '\t')) {
                      return true;
                    }
                  }
                }
                return false;
              }
            });
  }
}
