package campjudge.cli.option;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.declared.Declarations;
import campjudge.sandbox.SandboxKind;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How programs are compiled and run. */
public final class MachineOptions {
  @Option(
      names = {"-j", "--jobs"},
      paramLabel = "N",
      description = "Programs to run at once (default: one for each core; 32 with a broker).")
  public @Nullable Integer jobs;

  public int localJobs() {
    return jobs != null ? jobs : Runtime.getRuntime().availableProcessors();
  }

  @Option(names = "--no-cache", description = "Reuse no compiled submission and no result.")
  public boolean noCache;

  @Option(names = "--fresh", description = "Start a new JVM for every test of a Java submission.")
  public boolean fresh;

  @Option(
      names = "--jdk",
      paramLabel = "HOME",
      description = "The JDK for Java programs (default: the judge's own).")
  public Path jdk = Path.of(System.getProperty("java.home"));

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of sources, such as GBK (default: UTF-8).")
  public Charset encoding = UTF_8;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description =
          "The language for an extension that several share: pypy runs .py files with PyPy.")
  public @Nullable String language;

  @Option(
      names = "--sandbox",
      paramLabel = "KIND",
      description =
          "landlock, namespaces, or auto for the first of them that works (default: $CAMP_JUDGE_SANDBOX, or auto).")
  public String sandbox = SandboxKind.usualChoice();

  @Option(
      names = "--no-sandbox",
      description = "Let programs do whatever you can. Only for code that you trust.")
  public boolean noSandbox;

  @Option(
      names = "--languages",
      paramLabel = "FILE",
      description =
          "Changes and additions to the languages (default: ~/.config/campjudge/languages.yaml).")
  @Nullable Path languages;

  @Option(
      names = "--include",
      paramLabel = "DIR",
      description =
          "A folder with headers that problems expect, such as testlib.h (also: ~/.config/campjudge/include).")
  List<Path> include = new ArrayList<>();

  public Declarations declarations() {
    Path usual = Declarations.configFolder().resolve("languages.yaml");
    return Declarations.read(languages == null && Files.exists(usual) ? usual : languages);
  }

  public List<Path> includePath() {
    return Stream.concat(
            include.stream(), Stream.of(Declarations.configFolder().resolve("include")))
        .toList();
  }
}
