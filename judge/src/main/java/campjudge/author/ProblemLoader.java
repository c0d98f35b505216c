package campjudge.author;

import campjudge.author.verify.DerivedLimit;
import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.ProblemSource;
import campjudge.problem.SourceTypes;
import campjudge.problem.files.Scratch;
import campjudge.problem.format.Problems;
import campjudge.problem.setter.SetterFiles;
import campjudge.store.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Makes a problem ready for grading: unpacks it if it is a zip, reads it, derives a time limit if
 * it states none, and refuses it if its checker does not speak the assumed protocol.
 */
public final class ProblemLoader implements ProblemSource {
  /** One reading of a path, and the temporary files that it made. */
  private record Load(Path path, Scratch scratch) {}

  private final Grader grader;
  private final SourceTypes sources;
  private final Workspace workspace;
  private final Overrides overrides;
  private final Consumer<Message> notes;
  private final List<Load> loads = new CopyOnWriteArrayList<>();

  public ProblemLoader(
      Grader grader,
      SourceTypes sources,
      Workspace workspace,
      Overrides overrides,
      Consumer<Message> notes) {
    this.grader = grader;
    this.sources = sources;
    this.workspace = workspace;
    this.overrides = overrides;
    this.notes = notes;
  }

  @Override
  public Problem load(Path path) throws IOException, InterruptedException {
    var started = new Load(path, new Scratch(workspace));
    loads.add(started);
    try {
      return withCheckerTried(read(path, started.scratch()));
    } catch (BadInputException e) {
      throw new BadInputException(reason(e));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } finally {
      loads.removeIf(load -> load.equals(started) && load.scratch().isEmpty());
    }
  }

  private Problem read(Path path, Scratch scratch) throws IOException, InterruptedException {
    Function<Overrides, Problem> reader = Problems.reader(path, sources, scratch);
    Problem problem = reader.apply(overrides);
    SetterFiles.Timing timing = problem.setterFiles().timing();
    if (timing == null) {
      return problem;
    }
    DerivedLimit limit;
    try (OpenProblem open = grader.openFresh(problem)) {
      limit = DerivedLimit.of(grader, open, timing);
    }
    limit.notes(problem).forEach(notes);
    return reader
        .apply(new Overrides(limit.timeMs(), overrides.memoryBytes()))
        .withGuesses(List.of(limit.guess()));
  }

  /**
   * The problem as its folder is now, since tests may be added while watching. Unpacking or
   * deriving a limit is not done again.
   */
  public Problem reread(Path path, Problem first) {
    if (loads.stream().anyMatch(load -> load.path().equals(path))) {
      return first;
    }
    Problem now = Problems.read(path, overrides, sources);
    return now.setterFiles().timing() == null ? now : first;
  }

  /** Always on this machine, so that a server starts before any worker has joined. */
  private Problem withCheckerTried(Problem problem) throws IOException, InterruptedException {
    try (OpenProblem open = grader.runningOn(grader.machine()).open(problem)) {
      return problem.withGuesses(open.prove());
    } catch (IOException e) {
      if (grader.isLocal()) {
        throw e;
      }
      // A coordinator need not be able to run programs. Grading then tries the checker on a worker.
      return problem;
    }
  }

  @Override
  public void release(Path path, Optional<Problem> inUse) {
    for (Load load : loads) {
      if (load.path().equals(path) && inUse.filter(load.scratch()::isUsedBy).isEmpty()) {
        discard(load);
      }
    }
  }

  private void discard(Load load) {
    try {
      load.scratch().delete();
      loads.remove(load);
    } catch (IOException e) {
      notes.accept(LoadMessage.ZIP_NOT_REMOVED.with(load.path(), Faults.reason(e)));
    }
  }

  /** Why something failed, with each zip's name in place of the folder it was unpacked into. */
  public Message reason(Exception failure) {
    Message reason = Faults.reason(failure);
    for (Load load : loads) {
      reason = reason.mapText(load.scratch()::inUsersTerms);
    }
    return reason;
  }
}
