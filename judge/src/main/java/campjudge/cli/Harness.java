package campjudge.cli;

import campjudge.author.verify.DerivedLimit;
import campjudge.author.verify.Verification;
import campjudge.cli.option.MachineOptions;
import campjudge.contest.intake.ContestReader.ProblemLoader;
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
import campjudge.practice.Workshop;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.SetterFiles;
import campjudge.problem.files.Zip;
import campjudge.problem.format.Problems;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The parts of a running judge, wired together. */
public final class Harness implements AutoCloseable {
  private static final int MAX_JOBS = 1024;

  public final Host host;
  public final Languages languages;
  public final SourceReader sources;
  public final LocalExecutor executor;
  public Grader grader;
  private @Nullable Executor remote;
  public final boolean reuse;
  private final List<Zip> zips = new CopyOnWriteArrayList<>();
  private final Console console;

  private Harness(MachineOptions options, Declarations declarations, Host host, Console console) {
    this.host = host;
    this.console = console;
    reuse = !options.noCache;
    List<Language> known = new ArrayList<>();
    known.add(
        new JavaLanguage(host, options.jdk, declarations.javaFlags(), Compilation.TIME_LIMIT_MS));
    declarations
        .declared()
        .forEach(
            declared -> known.add(new DeclaredLanguage(host, declared, Compilation.TIME_LIMIT_MS)));
    languages = new Languages(known);
    sources = new SourceReader(languages, host.blobs(), options.encoding, options.includePath());
    executor = new LocalExecutor(host, languages, options.localJobs(), reuse);
    grader =
        new Grader(executor, host.blobs(), sources, new CachedResults(host.cache(), host.blobs()));
  }

  public static Harness open(MachineOptions options, Path cacheRoot, Console console)
      throws IOException {
    if (options.localJobs() < 1 || options.localJobs() > MAX_JOBS) {
      throw new BadInputException("--jobs must be from 1 to " + MAX_JOBS);
    }
    if (!Files.isDirectory(options.jdk)) {
      throw new BadInputException(
          options.jdk, "no such folder: --jdk names the folder that holds bin/javac");
    }
    Declarations declarations = options.declarations();
    var workspace = Workspace.createIn(Path.of(System.getProperty("java.io.tmpdir")));
    var cache = new Cache(cacheRoot, Cache.DEFAULT_MAX_BYTES);
    if (!cache.isWritable()) {
      console.note(
          "cannot write to "
              + cacheRoot
              + ", so every start will be slow: point XDG_CACHE_HOME at a folder of your own");
      cache = new Cache(workspace.newPath(), Cache.DEFAULT_MAX_BYTES);
    }
    return new Harness(
        options, declarations, new Host(workspace, cache, !options.noSandbox), console);
  }

  /** Sends the grader's jobs elsewhere. Call it before any grading. */
  public void gradeWith(Executor other) {
    remote = other;
    grader = grader.runningOn(other);
  }

  /** Reads a problem, and refuses it if its checker does not speak the assumed protocol. */
  public Problem problem(Path path, Overrides overrides) throws IOException, InterruptedException {
    Problem problem = read(path, overrides);
    try {
      // Always on this machine, so that a server starts before any worker has joined.
      return problem.withGuesses(
          grader
              .runningOn(executor)
              .prove(grader.stage(problem), new Grader.Options(false, reuse)));
    } catch (IOException e) {
      if (remote == null) {
        throw e;
      }
      // A coordinator need not be able to run programs. Grading then does the trial on a worker.
      return problem;
    }
  }

  /** Reads a problem. If it states no time limit, derives one and says so. */
  private Problem read(Path path, Overrides overrides) throws IOException, InterruptedException {
    Function<Overrides, Problem> reader = readerOf(path);
    Problem problem = reader.apply(overrides);
    SetterFiles.Timing timing = problem.setterFiles().timing();
    if (timing == null) {
      return problem;
    }
    DerivedLimit limit = DerivedLimit.of(grader.stage(problem), timing, verification());
    limit.notes(problem).forEach(console::note);
    return reader
        .apply(new Overrides(limit.timeMs(), overrides.memoryBytes()))
        .withGuesses(List.of(limit.guess()));
  }

  public Workshop workshop(boolean stayWarm) {
    return new Workshop(
        grader,
        executor,
        sources,
        host.blobs(),
        new Grader.Options(false, reuse),
        executor.parallelism(),
        stayWarm);
  }

  public Verification verification() {
    return new Verification(grader, sources, reuse);
  }

  /** Reads a problem's folder, or a zip of it. */
  private Function<Overrides, Problem> readerOf(Path path) throws IOException {
    if (!Zip.isZip(path)) {
      return overrides -> Problems.read(path, overrides);
    }
    Zip zip = Zip.unpack(path, host.workspace(), Zip.Bounds.DEFAULT);
    zips.add(zip);
    return overrides -> Problems.read(zip, overrides);
  }

  /** For a server, which reads a problem again after every edit. */
  public ProblemLoader reloader(Overrides overrides) {
    return new ProblemLoader() {
      @Override
      public Problem load(Path path) throws IOException, InterruptedException {
        try {
          return problem(path, overrides);
        } catch (BadInputException e) {
          throw new BadInputException(inUsersTerms(String.valueOf(e.getMessage())));
        }
      }

      @Override
      public void release(Path path, Optional<Problem> inUse) {
        for (Zip zip : zips) {
          if (zip.file().equals(path)
              && inUse.filter(problem -> problem.root().startsWith(zip.folder())).isEmpty()) {
            discard(zip);
          }
        }
      }
    };
  }

  private void discard(Zip zip) {
    try {
      Workspace.delete(zip.folder().resolveSibling(""));
      zips.remove(zip);
    } catch (IOException e) {
      console.note("cannot remove an old copy of " + zip.file() + ": " + e.getMessage());
    }
  }

  /** The message with each zip's name in place of the folder that it was unpacked into. */
  public String inUsersTerms(String message) {
    String rewritten = message;
    for (Zip zip : zips) {
      rewritten = zip.inUsersTerms(rewritten);
    }
    return rewritten;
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
