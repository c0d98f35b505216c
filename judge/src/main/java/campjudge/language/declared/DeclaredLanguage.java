package campjudge.language.declared;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Program;
import campjudge.language.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A language that a {@link Declaration} describes. */
public final class DeclaredLanguage implements Language {
  private final Host host;
  private final Declaration declaration;
  private final long compileLimitMs;
  private final NamedFiles namedFiles;
  private @Nullable Setup setup;
  private volatile boolean proven;

  /** Holds until a file that the declaration names is edited. */
  private record Setup(String namedFiles, Toolchain tools, DeclaredCompiler compiler) {}

  public DeclaredLanguage(Host host, Declaration declaration, long compileLimitMs) {
    this.host = host;
    this.declaration = declaration;
    this.compileLimitMs = compileLimitMs;
    namedFiles = new NamedFiles(declaration);
  }

  @Override
  public String name() {
    return declaration.name();
  }

  @Override
  public List<String> extensions() {
    return declaration.extensions();
  }

  @Override
  public List<String> headerExtensions() {
    return declaration.headers();
  }

  @Override
  public String toolchain() throws IOException, InterruptedException {
    return setup().tools().identity();
  }

  @Override
  public List<Path> readable() throws IOException, InterruptedException {
    return setup().tools().readable();
  }

  @Override
  public String selfTest() {
    return declaration.selfTest();
  }

  @Override
  public Compilation compile(Source source)
      throws IOException, InterruptedException, TimeoutException {
    DeclaredCompiler ready = setup().compiler();
    Compilation compilation = ready.compile(source);
    // A half-installed toolchain or a mistyped flag rejects everything, and is no fault of the
    // source.
    if (compilation instanceof Compilation.Rejected
        && !proven
        && !selfTest().isEmpty()
        && ready.compile(selfTestSource(host.blobs())) instanceof Compilation.Rejected broken) {
      throw new IOException(
          "the "
              + name()
              + " compiler rejects a correct program; check its flags and the package "
              + declaration.packageName()
              + ": "
              + broken.message());
    }
    proven = true;
    return compilation;
  }

  @Override
  public Program load(Source source, Compilation.Built built, Path folder)
      throws IOException, InterruptedException {
    built.unpackInto(folder);
    List<String> sources =
        built.files().stream().map(file -> folder.resolve(file.name()).toString()).toList();
    var placeholders =
        new Placeholders(
            Declaration.split(declaration.flagSets().get(0)), sources, built.entry(), folder);
    return new DeclaredProgram(
        name().equals(PYTHON)
            ? declaration.withEnvironment(PythonScripts.install(folder, declaration.environment()))
            : declaration,
        placeholders.fill(declaration.run(), declaration),
        folder,
        declaration.run().get(0).equals("{program}") ? List.of() : setup().tools().readable(),
        source,
        host.blobs());
  }

  private synchronized Setup setup() throws IOException {
    String digest = namedFiles.digest();
    if (setup == null || !setup.namedFiles().equals(digest)) {
      Toolchain tools = Toolchain.of(declaration, digest);
      setup =
          new Setup(digest, tools, new DeclaredCompiler(host, declaration, tools, compileLimitMs));
      proven = false;
    }
    return setup;
  }
}
