package campjudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** How programs are compiled and run. */
final class MachineOptions {
  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Programs to run at once (default: one for each core).")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(names = "--no-cache", description = "Reuse no compiled submission and no result.")
  boolean noCache;

  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description = "The JDK for Java programs (default: the judge's own).")
  Path jdk = Path.of(System.getProperty("java.home"));

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of sources, such as GBK (default: UTF-8).")
  Charset encoding = UTF_8;

  @Option(
      names = "--no-sandbox",
      description = "Let programs do whatever you can. Only for code that you trust.")
  boolean noSandbox;
}
