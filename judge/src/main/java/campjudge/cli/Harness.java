package campjudge.cli;

import campjudge.author.ProblemLoader;
import campjudge.author.generate.Generation;
import campjudge.cli.option.BrokerOptions;
import campjudge.cli.option.MachineOptions;
import campjudge.execute.Executor;
import campjudge.execute.LocalExecutor;
import campjudge.grade.CachedResults;
import campjudge.grade.Grader;
import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.SourceReader;
import campjudge.language.declared.Declarations;
import campjudge.language.declared.DeclaredLanguage;
import campjudge.language.java.JavaLanguage;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.sandbox.SandboxKind;
import campjudge.sandbox.SandboxMessage;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a running judge, wired together. */
public final class Harness implements AutoCloseable {
  private static final int MAX_JOBS = 1024;

  public final Host host;
  public final Languages languages;
  public final SourceReader sources;
  public final LocalExecutor executor;
  public final Grader grader;
  public final ProblemLoader problems;
  public final boolean reuse;
  private final @Nullable Executor remote;

  private Harness(
      MachineOptions options,
      @Nullable BrokerOptions broker,
      Overrides overrides,
      Host host,
      Console console)
      throws IOException {
    this.host = host;
    Declarations declarations = options.declarations();
    reuse = !options.noCache;
    List<Language> known = new ArrayList<>();
    known.add(
        new JavaLanguage(host, options.jdk, declarations.javaFlags(), Compilation.TIME_LIMIT_MS));
    declarations
        .declared()
        .forEach(
            declared -> known.add(new DeclaredLanguage(host, declared, Compilation.TIME_LIMIT_MS)));
    var all = new Languages(known);
    languages = options.language == null ? all : all.preferring(options.language);
    sources = new SourceReader(languages, host.blobs(), options.encoding, options.includePath());
    executor = new LocalExecutor(host, languages, options.localJobs(), reuse, !options.fresh);
    remote =
        broker != null && broker.isSet() ? broker.executor(options, executor, host, console) : null;
    var local =
        new Grader(
            executor, host.blobs(), sources, new CachedResults(host.cache(), host.blobs()), reuse);
    grader = remote == null ? local : local.runningOn(remote);
    problems = new ProblemLoader(grader, languages, host.workspace(), overrides, console::note);
  }

  /** The broker is null for a command that runs every program on this machine. */
  public static Harness open(
      MachineOptions options,
      @Nullable BrokerOptions broker,
      Overrides overrides,
      Path cacheRoot,
      Console console)
      throws IOException {
    if (options.localJobs() < 1 || options.localJobs() > MAX_JOBS) {
      throw new BadInputException(CliMessage.BAD_JOBS.with(MAX_JOBS));
    }
    if (!Files.isDirectory(options.jdk)) {
      throw new BadInputException(options.jdk, CliMessage.NO_JDK.with());
    }
    List<SandboxKind> sandboxes = SandboxKind.named(options.sandbox);
    if (sandboxes.isEmpty()) {
      throw new BadInputException(SandboxMessage.UNKNOWN.with(options.sandbox));
    }
    var workspace = Workspace.createIn(Path.of(System.getProperty("java.io.tmpdir")));
    var cache = new Cache(cacheRoot, Cache.DEFAULT_MAX_BYTES);
    if (!cache.isWritable()) {
      console.note(CliMessage.CACHE_NOT_WRITABLE.with(cacheRoot));
      cache = new Cache(workspace.newPath(), Cache.DEFAULT_MAX_BYTES);
    }
    try {
      return new Harness(
          options,
          broker,
          overrides,
          new Host(workspace, cache, !options.noSandbox, sandboxes),
          console);
    } catch (IOException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  public Generation generation() {
    return new Generation(grader, languages, host);
  }

  @Override
  public void close() throws IOException {
    if (remote != null) {
      remote.close();
    }
    executor.close();
    host.workspace().close();
  }
}
