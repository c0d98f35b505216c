package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.store.Blobs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.FilenameUtils;

/** Turns sources into programs. An {@link IOException} is the judge's fault, never the source's. */
public interface Language extends AutoCloseable {
  String JAVA = "java";
  String PYTHON = "python";
  String PASCAL = "pascal";

  /** A problem's program that has a run or build script. */
  String SCRIPT = "script";

  /**
   * Not a language: the files of a hand-in for an output-only problem, each named like its test.
   */
  String OUTPUT = "output";

  String name();

  /** The language whose graders it takes, where a problem has none for this one. */
  default String family() {
    return name();
  }

  /** The extensions that mark a file as written in this language. */
  List<String> extensions();

  /** The extensions of files that belong to a program without marking its language. */
  default List<String> headerExtensions() {
    return List.of();
  }

  /** Whether files with this extension belong to a program in this language. */
  default boolean uses(String extension) {
    return isAmong(extensions(), extension) || isAmong(headerExtensions(), extension);
  }

  static boolean isAmong(List<String> extensions, String extension) {
    return extensions.contains(extension)
        || extensions.contains(extension.toLowerCase(Locale.ROOT));
  }

  /** Whether a file of this name is compiled or run, as a header is not. */
  default boolean isSourceFile(String name) {
    return isAmong(extensions(), FilenameUtils.getExtension(name));
  }

  /** Names the toolchain and its settings. When it changes, no earlier result is reused. */
  String toolchain() throws IOException, InterruptedException;

  /** For people: the compiler, its version, and the flags that it would give this source. */
  default String describe(Source source) throws IOException, InterruptedException {
    return name();
  }

  /** The installed files and folders that its programs or their compiler can read. */
  List<Path> readable() throws IOException, InterruptedException;

  /** A program that reads two numbers and prints their sum, to prove the toolchain; or empty. */
  String selfTest();

  default Source selfTestSource(Blobs blobs) throws IOException {
    return new Source(
        name(),
        List.of(
            new Source.Part("sum." + extensions().get(0), blobs.add(selfTest().getBytes(UTF_8)))));
  }

  /**
   * Whether it builds a source whose entry is {@link Source#GRADER_ALONE} unless that has a fault
   * which no submission could mend.
   */
  default boolean compilesGraderAlone() {
    return family().equals(PYTHON);
  }

  Compilation compile(Source source) throws IOException, InterruptedException, TimeoutException;

  /** Makes a compiled source runnable, with all its files in the folder. */
  Program load(Source source, Compilation.Built built, Path folder)
      throws IOException, InterruptedException;

  @Override
  default void close() {}
}
