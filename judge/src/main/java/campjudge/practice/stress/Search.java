package campjudge.practice.stress;

import campjudge.execute.QuickRunner;
import campjudge.execute.QuickRunner.Result;
import campjudge.execute.Threads;
import campjudge.grade.ProgramRun;
import campjudge.language.Source;
import campjudge.problem.BadInputException;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.StressRecipe;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Tries seed after seed until the submission fails. */
public final class Search {

  /** Where to start, and when to give up. */
  public record Bounds(long firstSeed, long runs, Duration time) {}

  /** The first seed that makes the submission fail. */
  public record Found(long seed, Failure failure) {}

  /**
   * How a search ended.
   *
   * @param found null if the submission passed every run
   */
  public record Ended(long runs, Duration time, @Nullable Found found) {}

  private final FreshTrial freshTrial;
  private final Recipe.Generated command;
  private final Source generator;
  private final Bounds bounds;
  private final AtomicLong nextRun = new AtomicLong();
  private final AtomicLong finishedRuns = new AtomicLong();

  /**
   * Runs from this one on are not needed. Earlier ones still finish, so that timing picks no
   * winner.
   */
  private final AtomicLong endRun;

  public Search(FreshTrial freshTrial, Recipe.Generated command, Bounds bounds)
      throws IOException, InterruptedException {
    this.freshTrial = freshTrial;
    this.command = command;
    this.bounds = bounds;
    generator =
        freshTrial.compiled(
            freshTrial.grader.sources().read(command.generator()), command.generator());
    // Quick runs give no hints, so the reference runs once in the usual way.
    runTool(freshTrial.reference, List.of())
        .refuseWindowsFormat(StressMessage.THE_REFERENCE.with());
    endRun = new AtomicLong(bounds.runs());
  }

  /** Tries {@code lanes} inputs at once. The listener hears of each run. */
  public Ended run(int lanes, Runnable listener) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Callable<Optional<Found>> lane = () -> lane(start, listener);
    Optional<Found> first =
        Threads.inParallel(lanes, Collections.nCopies(lanes, lane)).stream()
            .flatMap(Optional::stream)
            .min(Comparator.comparingLong(found -> found.seed() - bounds.firstSeed()));
    return new Ended(
        first.map(found -> found.seed() - bounds.firstSeed() + 1).orElse(finishedRuns.get()),
        Duration.ofNanos(System.nanoTime() - start),
        first.orElse(null));
  }

  private Optional<Found> lane(long start, Runnable listener)
      throws IOException, InterruptedException {
    long run = 0;
    try (var filter = new QuickFilter(freshTrial)) {
      QuickRunner quick = filter.open(generator, freshTrial.toolLimits());
      while (Duration.ofNanos(System.nanoTime() - start).compareTo(bounds.time()) < 0
          && (run = nextRun.getAndIncrement()) < endRun.get()) {
        long seed = bounds.firstSeed() + run;
        // In a scope of its own, so that a long search does not pile up the inputs that passed.
        Optional<Failure> failure =
            freshTrial.blobs.during(
                () -> attempt(seed, quick.run(arguments(seed), new byte[0]), filter));
        if (failure.isPresent()) {
          endRun.accumulateAndGet(run, Math::min);
          return Optional.of(new Found(seed, failure.get()));
        }
        finishedRuns.incrementAndGet();
        listener.run();
      }
      return Optional.empty();
    } catch (IOException | RuntimeException e) {
      endRun.accumulateAndGet(run, Math::min);
      throw e;
    }
  }

  private Optional<Failure> attempt(long seed, Result made, QuickFilter filter)
      throws IOException, InterruptedException {
    if (!Objects.equals(made.exitStatus(), 0)) {
      return confirm(seed, generateAfresh(seed));
    }
    // The first input always gets a full trial, so that a generator of invalid inputs is noticed.
    if (seed != bounds.firstSeed()
        && Files.size(made.output()) <= Reduction.MAX_INPUT_BYTES
        && filter.look(Files.readAllBytes(made.output())) == QuickFilter.Impression.PASSES) {
      return Optional.empty();
    }
    // This very input, since a generator that ignores its seed would not make it again.
    return confirm(seed, freshTrial.blobs.add(Files.newInputStream(made.output())));
  }

  private Hash generateAfresh(long seed) throws IOException, InterruptedException {
    ProgramRun run = runTool(generator, arguments(seed));
    if (run.output() == null) {
      throw new BadInputException(
          command.generator().path(), StressMessage.GENERATOR_FAILS.with(seed, run.reason()));
    }
    return run.output();
  }

  private ProgramRun runTool(Source tool, List<String> arguments)
      throws IOException, InterruptedException {
    return freshTrial.grader.run(
        tool, arguments, freshTrial.blobs.add(new byte[0]), freshTrial.toolLimits());
  }

  private Optional<Failure> confirm(long seed, Hash input)
      throws IOException, InterruptedException {
    FreshTrial.Finding finding = freshTrial.trial(input);
    if (finding instanceof FreshTrial.Unusable unusable) {
      throw new BadInputException(
          command.generator().path(), StressMessage.USELESS_INPUT.with(seed, unusable.why()));
    }
    if (!(finding instanceof FreshTrial.Failed failed)) {
      return Optional.empty();
    }
    freshTrial.open.keep(List.of(failed.failure().input(), failed.failure().answer()));
    return Optional.of(failed.failure());
  }

  private List<String> arguments(long seed) {
    return command.arguments().stream()
        .map(word -> word.replace(StressRecipe.SEED, Long.toString(seed)))
        .toList();
  }
}
