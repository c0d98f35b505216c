package campjudge.language.java;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.ToolchainMessage;
import campjudge.message.JudgeException;
import campjudge.store.Memo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;

/** Java, through a warm compiler and a prepared runtime. */
public final class JavaLanguage implements Language {

  private final Host host;
  private final Path jdkHome;
  private final List<String> flags;

  private final WarmCompilers compilers;
  private final SharedJvms sharedJvms;
  private final Memo<Jdk> jdk = new Memo<>();
  private final Memo<JavaRuntime> runtime = new Memo<>();

  public JavaLanguage(Host host, Path jdkHome, List<String> flags, long compileLimitMs) {
    this.flags = flags;
    this.host = host;
    this.jdkHome = jdkHome;
    compilers = new WarmCompilers(host, compileLimitMs);
    sharedJvms = new SharedJvms(host);
  }

  @Override
  public String name() {
    return JAVA;
  }

  @Override
  public List<String> extensions() {
    return List.of("java");
  }

  @Override
  public String toolchain() throws IOException, InterruptedException {
    return jdk().identity() + "\n" + flags;
  }

  @Override
  public String describe(Source source) throws IOException, InterruptedException {
    String version = jdk().version().split("[-+]", 2)[0];
    return ("JDK " + version + " " + String.join(" ", flagsFor(source))).strip();
  }

  @Override
  public List<Path> readable() {
    return Files.exists(jdkHome.resolve("bin/java")) ? List.of(jdkHome) : List.of();
  }

  @Override
  public String selfTest() {
    return """
        class Sum {
          public static void main(String[] arguments) {
            var in = new java.util.Scanner(System.in);
            System.out.println(in.nextInt() + in.nextInt());
          }
        }
        """;
  }

  @Override
  public boolean compilesGraderAlone() {
    return true;
  }

  @Override
  public Compilation compile(Source source)
      throws IOException, InterruptedException, TimeoutException {
    List<String> options = flagsFor(source);
    JavaRuntime.Jvm lean = JvmOptions.allowSharing(options) ? runtime().lean() : null;
    if (lean != null) {
      sharedJvms.startAhead(SharedJvm.launch(lean, options, SharedJvm.USUAL_MEMORY_BYTES));
    }
    return compilers.compile(runtime(), source, true);
  }

  private List<String> flagsFor(Source source) {
    List<String> options = new ArrayList<>(flags);
    if (source.onlineJudge()) {
      options.add("-DONLINE_JUDGE=true");
    }
    return options;
  }

  @Override
  public Program load(Source source, Compilation.Built built, Path folder)
      throws IOException, InterruptedException {
    Path classes = built.unpackInto(Files.createDirectories(folder.resolve("first")));
    var crashes = new CrashReader(source, host.blobs());
    List<String> options = flagsFor(source);
    var repeated = new RepeatedRuns(sharedJvms, built);
    if (!built.portable()) {
      return new JavaProgram(
          runtime(), options, built.entry(), null, () -> classes, crashes, repeated);
    }
    // Asked here, so that the image is not made in the middle of a test.
    runtime().lean();
    Memo.Maker<Path> stock = () -> stockClasses(source, folder.resolve("stock"));
    return new JavaProgram(runtime(), options, built.entry(), classes, stock, crashes, repeated);
  }

  /** Whether this JDK could make the small image that short runs start on. */
  public boolean hasLeanRuntime() throws IOException, InterruptedException {
    return runtime().lean() != null;
  }

  private Path stockClasses(Source source, Path folder) throws IOException, InterruptedException {
    try {
      if (compilers.compile(runtime(), source, false) instanceof Compilation.Built built) {
        return built.unpackInto(Files.createDirectories(folder));
      }
      throw new JudgeException(ToolchainMessage.JAVAC_REJECTED_LATER.with());
    } catch (TimeoutException e) {
      throw new JudgeException(ToolchainMessage.JAVAC_TIMED_OUT_LATER.with(), e);
    }
  }

  private Jdk jdk() throws IOException, InterruptedException {
    return jdk.get(() -> Jdk.at(jdkHome));
  }

  private JavaRuntime runtime() throws IOException, InterruptedException {
    return runtime.get(() -> new JavaRuntime(host, jdk()));
  }

  @Override
  public void close() {
    sharedJvms.close();
    compilers.close();
  }
}
