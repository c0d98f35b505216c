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
import campjudge.problem.files.Zip;
import campjudge.problem.format.Problems;
import campjudge.problem.setter.SetterFiles;
import campjudge.store.Workspace;
import java.io.IOException;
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
  private final Grader grader;
  private final SourceTypes sources;
  private final Workspace workspace;
  private final Overrides overrides;
  private final Consumer<Message> notes;
  private final List<Zip> zips = new CopyOnWriteArrayList<>();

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
    try {
      return withCheckerTried(read(path));
    } catch (BadInputException e) {
      throw new BadInputException(reason(e));
    }
  }

  private Problem read(Path path) throws IOException, InterruptedException {
    Function<Overrides, Problem> reader = readerOf(path);
    Problem problem = reader.apply(overrides);
    SetterFiles.Timing timing = problem.setterFiles().timing();
    if (timing == null) {
      return problem;
    }
    DerivedLimit limit;
    try (OpenProblem open = grader.open(problem)) {
      limit = DerivedLimit.of(grader, open, timing);
    }
    limit.notes(problem).forEach(notes);
    return reader
        .apply(new Overrides(limit.timeMs(), overrides.memoryBytes()))
        .withGuesses(List.of(limit.guess()));
  }

  private Function<Overrides, Problem> readerOf(Path path) throws IOException {
    if (!Zip.isZip(path)) {
      return limits -> Problems.read(path, limits, sources);
    }
    Zip zip = Zip.unpack(path, workspace, Zip.Bounds.DEFAULT);
    zips.add(zip);
    return limits -> Problems.read(zip, limits, sources);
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
    for (Zip zip : zips) {
      if (zip.file().equals(path)
          && inUse.filter(problem -> problem.root().startsWith(zip.folder())).isEmpty()) {
        discard(zip);
      }
    }
  }

  private void discard(Zip zip) {
    try {
      Workspace.delete(zip.folder().resolveSibling(""));
      zips.remove(zip);
    } catch (IOException e) {
      notes.accept(LoadMessage.ZIP_NOT_REMOVED.with(zip.file(), Faults.reason(e)));
    }
  }

  /** Why something failed, with each zip's name in place of the folder it was unpacked into. */
  public Message reason(Exception failure) {
    Message reason = Faults.reason(failure);
    for (Zip zip : zips) {
      reason = reason.mapText(zip::inUsersTerms);
    }
    return reason;
  }
}
