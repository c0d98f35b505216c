package campjudge.execute;

import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.problem.TaskKind.Communication;
import campjudge.sandbox.Descriptor;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.Outcome;
import campjudge.sandbox.Pipe;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a manager with the copies of a program, joined by FIFOs. */
final class Conversation {
  /** After one side has failed, the others have this long to end by themselves. */
  private static final long GRACE_NANOS = 1_000_000_000;

  private static final long TICK_MS = 2;

  /** How a copy ended. */
  record Copy(Execution execution, long endedAtNanos, boolean dismissed) {}

  /** How they all ended, with the copies in the order in which they did. */
  record Ends(CheckerRun.End manager, List<Copy> copies) {
    /** Ends that are closer than this may have come in either order. */
    static final long CLOSE_NANOS = 300_000_000;

    /** Of copies that failed together, one that passed a limit made the others crash. */
    @Nullable Copy firstFailure() {
      List<Copy> failed =
          copies.stream()
              .filter(copy -> !copy.dismissed() && copy.execution().status() != Status.FINISHED)
              .toList();
      return failed.stream()
          .filter(copy -> copy.endedAtNanos() - failed.get(0).endedAtNanos() < CLOSE_NANOS)
          .min(Comparator.comparing(copy -> copy.execution().status() == Status.CRASHED))
          .orElse(null);
    }

    /** How long before the first failure of a copy the manager ended. */
    long managerLeadNanos() {
      Copy failed = firstFailure();
      return failed == null ? Long.MAX_VALUE : failed.endedAtNanos() - manager.endedAtNanos();
    }
  }

  /** The FIFOs of one copy. Older managers and stubs use them the other way round. */
  private record Link(Pipe.Named toManager, Pipe.Named toCopy) {
    List<Path> paths() {
      return List.of(toManager.path(), toCopy.path());
    }

    void release() throws IOException {
      toManager.release();
      toCopy.release();
    }
  }

  private final Host host;
  private final Task.Run task;
  private final Check.Communicate check;
  private final Program program;
  private final long wallMs;
  private final List<Link> links = new ArrayList<>();
  private final Queue<Descriptor> held = new ConcurrentLinkedQueue<>();
  private final Queue<Descriptor> opened = new ConcurrentLinkedQueue<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile @Nullable Long failedAtNanos;
  private volatile boolean managerIsNeeded = true;

  /**
   * @param wallMs how long each copy may take, with its waiting
   */
  Conversation(Host host, Task.Run task, Check.Communicate check, Program program, long wallMs) {
    this.host = host;
    this.task = task;
    this.check = check;
    this.program = program;
    this.wallMs = wallMs;
  }

  /**
   * @param holdOpen whether no side sees another close its FIFOs until one has failed, so that the
   *     first to fail did so by itself
   */
  Ends run(CheckerRun manager, boolean holdOpen) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(host.workspace().newPath());
    try {
      for (int i = 0; i < check.processes(); i++) {
        var link =
            new Link(
                Pipe.Named.create(folder.resolve("u" + i + "_to_m")),
                Pipe.Named.create(folder.resolve("m_to_u" + i)));
        links.add(link);
        if (holdOpen) {
          held.add(link.toManager().openBothEnds());
          held.add(link.toCopy().openBothEnds());
        }
      }
      return converse(manager);
    } finally {
      stopAll();
      Workspace.delete(folder);
    }
  }

  private Ends converse(CheckerRun manager) throws IOException, InterruptedException {
    Future<CheckerRun.End> managing = threads.submit(() -> manage(manager));
    List<Future<Copy>> running = new ArrayList<>();
    for (int i = 0; i < links.size(); i++) {
      int index = i;
      running.add(threads.submit(() -> runCopy(index)));
    }
    while (!managing.isDone() || !running.stream().allMatch(Future::isDone)) {
      for (int i = 0; i < links.size(); i++) {
        // The side that is left may open a FIFO at any time, and would wait for ever.
        if (managing.isDone() || running.get(i).isDone()) {
          links.get(i).release();
        }
      }
      Thread.sleep(TICK_MS);
    }
    List<Copy> copies = new ArrayList<>();
    for (Future<Copy> copy : running) {
      copies.add(Threads.await(copy));
    }
    copies.sort(Comparator.comparingLong(Copy::endedAtNanos));
    return new Ends(Threads.await(managing), copies);
  }

  private CheckerRun.End manage(CheckerRun manager) throws IOException, InterruptedException {
    CheckerRun.End end =
        manager.manage(
            links.stream().flatMap(link -> link.paths().stream()).toList(),
            wallMs + manager.timeMs(),
            () -> !managerIsNeeded && graceIsOver());
    if (check.afterwards() != null && end.execution().status() == Status.FINISHED) {
      end = end.accepting();
    }
    if (end.refuses()) {
      noteFailure();
    }
    return end;
  }

  private Copy runCopy(int index) throws IOException, InterruptedException {
    Link link = links.get(index);
    List<Outcome> outcomes = new ArrayList<>();
    try (var files = new RunFiles(host, taskOf(index), Path.of("/dev/null"), link.paths())) {
      Execution execution =
          program.runOnce(
              task.judgedLimits(),
              launch -> {
                outcomes.add(0, perform(CheckerRun.withWall(launch, wallMs), files, link));
                return outcomes.get(0);
              });
      Outcome outcome = outcomes.get(0);
      if (execution.status() != Status.FINISHED) {
        // A copy that only waited may have waited for a faulty manager, whose end will show it.
        if (execution.status() != Status.IDLE && !(outcome.ending() instanceof Outcome.Dismissed)) {
          managerIsNeeded = false;
        }
        noteFailure();
      }
      return new Copy(
          execution.hinting(files.fileMistake()),
          outcome.endedAtNanos(),
          outcome.ending() instanceof Outcome.Dismissed);
    }
  }

  private Outcome perform(Program.Launch launch, RunFiles files, Link link)
      throws IOException, InterruptedException {
    if (namesFifos()) {
      return files.perform(launch, Endpoint.NOTHING, Endpoint.NOTHING, this::graceIsOver);
    }
    // Both at once, since the manager may open them in either order.
    Future<Descriptor> opening = threads.submit(() -> closedAtEnd(link.toCopy().openToRead()));
    try (Descriptor output = link.toManager().openToWrite()) {
      return files.perform(
          launch,
          new Endpoint.PipeEnd(Threads.await(opening)),
          new Endpoint.PipeEnd(output),
          this::graceIsOver);
    }
  }

  private Descriptor closedAtEnd(Descriptor descriptor) {
    opened.add(descriptor);
    return descriptor;
  }

  private boolean namesFifos() {
    return check.style() == Communication.Style.FIFOS;
  }

  private Task.Run taskOf(int index) {
    List<String> arguments = new ArrayList<>();
    if (namesFifos()) {
      Link link = links.get(index);
      Stream.of(link.toCopy(), link.toManager())
          .forEach(fifo -> arguments.add(fifo.path().toString()));
    }
    if (links.size() > 1 || check.style() == Communication.Style.HYDRO) {

      arguments.add(String.valueOf(index));
    }
    arguments.addAll(task.arguments());
    return new Task.Run(
        task.source(), arguments, task.input(), task.judgedLimits(), check, task.workingFolder());
  }

  private synchronized void noteFailure() {
    failedAtNanos = Objects.requireNonNullElse(failedAtNanos, System.nanoTime());
    held.forEach(Descriptor::close);
  }

  private boolean graceIsOver() {
    Long since = failedAtNanos;
    return since != null && System.nanoTime() - since > GRACE_NANOS;
  }

  /** An interrupt does not end a thread that is opening a FIFO. */
  private void stopAll() throws IOException {
    threads.shutdownNow();
    boolean interrupted = false;
    while (!threads.isTerminated()) {
      for (Link link : links) {
        link.release();
      }
      try {
        threads.awaitTermination(TICK_MS, TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    Stream.concat(held.stream(), opened.stream()).forEach(Descriptor::close);
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
