package campjudge.language;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;

/** Turns sources into programs. An {@link IOException} is the judge's fault, never the source's. */
public interface Language extends AutoCloseable {
  String name();

  /** The extensions that mark a file as written in this language. */
  List<String> extensions();

  /** Whether files with this extension belong to a program in this language. */
  default boolean uses(String extension) {
    return extensions().contains(extension.toLowerCase(Locale.ROOT));
  }

  /** Names the toolchain and its settings. When it changes, no earlier result is reused. */
  String toolchain() throws IOException, InterruptedException;

  /** A program that reads two numbers and prints their sum, to prove the toolchain; or empty. */
  String selfTest();

  Compilation compile(Source source) throws IOException, InterruptedException, TimeoutException;

  /** Makes a compiled source runnable. */
  Program load(Source source, Compilation.Built built) throws IOException, InterruptedException;

  @Override
  default void close() {}
}
