package campjudge.practice.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.grade.TestResult;
import campjudge.problem.BadInputException;
import campjudge.store.AtomicFile;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A failure as it is shown and saved.
 *
 * @param input the start of it; likewise the answer and the output
 * @param output null unless the submission ended normally
 */
public record Counterexample(
    TestResult result,
    long originalBytes,
    long bytes,
    String input,
    String answer,
    @Nullable String output) {
  public static final int SHOWN_BYTES = 4096;

  public static Counterexample of(FreshTrial freshTrial, Failure original, Failure smallest)
      throws IOException, InterruptedException {
    Blobs blobs = freshTrial.blobs;
    Optional<Hash> output = freshTrial.outputOn(smallest);
    return new Counterexample(
        smallest.result(),
        Files.size(blobs.path(original.input())),
        Files.size(blobs.path(smallest.input())),
        start(blobs, smallest.input()),
        start(blobs, smallest.answer()),
        output.isPresent() ? start(blobs, output.get()) : null);
  }

  private static String start(Blobs blobs, Hash text) throws IOException {
    try (InputStream in = Files.newInputStream(blobs.path(text))) {
      return new String(in.readNBytes(SHOWN_BYTES), UTF_8);
    }
  }

  /**
   * Writes NAME.in and NAME.ans, or NAME-2.in and so on rather than replace other files. Returns
   * the input's path.
   */
  public static Path save(Failure failure, Blobs blobs, Path folder, String name)
      throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder, StressMessage.NOT_A_FOLDER.with());
    }
    Files.createDirectories(folder);
    for (int copy = 1; ; copy++) {
      String stem = copy == 1 ? name : name + "-" + copy;
      Path input = folder.resolve(stem + ".in");
      Path answer = folder.resolve(stem + ".ans");
      if (isFreeFor(input, blobs.path(failure.input()))
          && isFreeFor(answer, blobs.path(failure.answer()))) {
        writeIfMissing(input, blobs.path(failure.input()));
        writeIfMissing(answer, blobs.path(failure.answer()));
        return input;
      }
    }
  }

  private static void writeIfMissing(Path file, Path content) throws IOException {
    if (!Files.exists(file)) {
      AtomicFile.write(file, out -> Files.copy(content, out));
    }
  }

  private static boolean isFreeFor(Path file, Path content) throws IOException {
    return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        || (Files.isRegularFile(file) && Files.mismatch(file, content) < 0);
  }
}
