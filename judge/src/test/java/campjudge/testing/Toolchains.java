package campjudge.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import campjudge.language.SourceReader;
import campjudge.sandbox.Sandbox;
import java.nio.file.Path;
import java.util.Locale;

/** Skips, visibly, the tests whose programs are not installed. */
public final class Toolchains {
  private Toolchains() {}

  public static void assume(String tool) {
    assumeTrue(Sandbox.findTool(tool).isPresent(), tool + " is not installed");
  }

  /** The toolchain of a source file, if it needs one beside the JDK. */
  public static void assumeFor(String fileName) {
    switch (SourceReader.extension(Path.of(fileName)).toLowerCase(Locale.ROOT)) {
      case "c" -> assume("gcc");
      case "cpp", "cc" -> assume("g++");
      case "py" -> assume("python3");
      case "pypy" -> assume("pypy3");
      case "pas" -> assume("fpc");
      case "rs" -> assume("rustc");
      case "go" -> assume("go");
      default -> {}
    }
  }
}
