package campjudge.problem.setter;

import campjudge.problem.Tool;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a problem's tests are made. Files in the data folder are named by their path below it.
 *
 * @param data the folder that receives the tests
 * @param reference the program that writes the answers
 */
public record Recipe(
    String name,
    Path root,
    Path data,
    @Nullable Tool reference,
    List<Entry> entries,
    List<SettingsFile> settings) {
  /** Lies in a data folder only while its files are being replaced. */
  public static final String UNFINISHED = ".generated.unfinished";

  /**
   * One test.
   *
   * @param fillsGaps whether a file that came from elsewhere is left to stand
   */
  public record Entry(String test, Origin origin, String input, String answer, boolean fillsGaps) {}

  /** Where a test's input comes from. */
  public sealed interface Origin {}

  /** It is what a generator prints. */
  public record Generated(Tool generator, List<String> arguments) implements Origin {}

  /** It is a file that the setter wrote. */
  public record Copied(Path file) implements Origin {}

  /** It is these, one after the other. */
  public record Joined(List<Origin> parts) implements Origin {}

  /** The problem names it, and it is in its place already. */
  public record Given() implements Origin {}

  /** Nothing names it, but it lies in the data folder. */
  public record Found() implements Origin {}

  /** No test, but a file that lies with them and says how they are used. */
  public sealed interface SettingsFile {
    String name();
  }

  /** It is copied as it is. */
  public record Verbatim(String name, Path file) implements SettingsFile {}

  /** It follows from the recipe. */
  public record Written(String name, String text) implements SettingsFile {}
}
