package campjudge.language.declared;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.sandbox.Access;
import campjudge.store.Memo;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A language that a {@link Declaration} describes. */
public final class DeclaredLanguage implements Language {
  private final Host host;
  private final Declaration declaration;
  private final long compileLimitMs;
  private final NamedFiles namedFiles;
  private @Nullable Setup setup;

  /** Holds until a file that the declaration names is edited. */
  private record Setup(
      String namedFiles,
      Toolchain tools,
      DeclaredCompiler compiler,
      SelfTest selfTest,
      Memo<String> version) {}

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
  public String family() {
    return declaration.family();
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
  public String describe(Source source) throws IOException, InterruptedException {
    Setup ready = setup();
    List<String> words = new ArrayList<>(List.of(ready.version().get(ready.compiler()::version)));
    if (declaration.uses("{flags}")) {
      words.addAll(declaration.flagsFor(source));
      words.addAll(source.onlineJudge() ? declaration.onlineJudge() : List.of());
    }
    return String.join(" ", words);
  }

  @Override
  public List<Path> readable() throws IOException, InterruptedException {
    return Toolchain.readableBy(declaration);
  }

  @Override
  public boolean compilesGraderAlone() {
    return !declaration.aloneFlags().isEmpty() || Language.super.compilesGraderAlone();
  }

  @Override
  public String selfTest() {
    return declaration.selfTest();
  }

  @Override
  public Compilation compile(Source source)
      throws IOException, InterruptedException, TimeoutException {
    Setup ready = setup();
    return ready.selfTest().confirm(source, ready.compiler().compile(source));
  }

  @Override
  public Program load(Source source, Compilation.Built built, Path folder)
      throws IOException, InterruptedException {
    Program program = unpack(source, built, folder);
    SelfTest selfTest = setup().selfTest();
    return (limits, stage) -> selfTest.confirm(source, program.run(limits, stage));
  }

  /** A program whose crashes are taken as they come. */
  Program unpack(Source source, Compilation.Built built, Path folder) throws IOException {
    built.unpackInto(folder);
    List<String> sources =
        built.files().stream().map(file -> folder.resolve(file.name()).toString()).toList();
    var placeholders =
        new Placeholders(declaration.flagsFor(source), sources, built.entry(), folder);
    List<Path> readable = new ArrayList<>(List.of(folder));
    if (!declaration.run().get(0).equals("{program}")) {
      readable.addAll(setup().tools().readable());
    }
    var access =
        new Access(
            declaration.forks() ? Access.Profile.PROCESS_TREE : Access.Profile.SINGLE_PROCESS,
            readable,
            List.of());
    var start =
        new DeclaredProgram.Start(
            built.entry(),
            placeholders.fill(declaration.run(), declaration),
            installStartScript(folder),
            access);
    return new DeclaredProgram(declaration, start, folder, source, host.blobs());
  }

  /** Puts any start script into a program's folder, and gives the environment that runs it. */
  private List<String> installStartScript(Path folder) throws IOException {
    String name = declaration.startScript();
    List<String> environment =
        new ArrayList<>(Placeholders.inEnvironment(declaration.environment(), folder));
    if (!name.isEmpty()) {
      // Hidden, so that no source can have this name.
      Path script =
          Files.writeString(
              Workspace.placeIn(folder, ".start/" + name), Declarations.resource(name));
      String variable = declaration.startPath() + "=";
      String others =
          environment.stream()
              .filter(entry -> entry.startsWith(variable))
              .map(entry -> ":" + entry.substring(variable.length()))
              .collect(Collectors.joining());
      environment.removeIf(entry -> entry.startsWith(variable));
      environment.add(variable + script.getParent() + others);
    }
    return environment;
  }

  private synchronized Setup setup() throws IOException {
    String digest = namedFiles.digest();
    if (setup == null || !setup.namedFiles().equals(digest)) {
      Toolchain tools = Toolchain.of(declaration, digest);
      var compiler = new DeclaredCompiler(host, declaration, tools, compileLimitMs);
      setup =
          new Setup(
              digest,
              tools,
              compiler,
              new SelfTest(host, this, declaration, compiler),
              new Memo<>());
    }
    return setup;
  }
}
