package campjudge.problem;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a problem's tests are made.
 *
 * @param data the folder that receives the tests
 * @param reference the source file or folder that writes the answers
 */
public record Recipe(
    String name,
    Path root,
    Path data,
    @Nullable Path reference,
    boolean interactive,
    List<Entry> entries) {
  /** Where one test's input comes from. */
  public sealed interface Entry {
    /** The test's name, such as {@code secret/07}. */
    String test();
  }

  /** The input is what a generator prints. */
  public record Generated(String test, Path generator, List<String> arguments) implements Entry {}

  /** The input is a file that the setter wrote. */
  public record Copied(String test, Path file) implements Entry {}

  /** No test, but a settings file that is copied as it is. */
  public record Verbatim(String test, Path file) implements Entry {}
}
