package campjudge.cluster;

import campjudge.cluster.Packet.Order;
import campjudge.execute.Executor;
import campjudge.execute.FairQueue;
import campjudge.execute.Faults;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.language.Host;
import campjudge.store.Blobs;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Hands jobs to workers through the broker. Only a few are out at a time, so that priorities and
 * cancelling still work. A ticket takes its first result and ignores any other.
 */
public final class RemoteExecutor implements Executor {
  private static final long CHECK_MS = 1000;
  private static final int WARN_AFTER_CHECKS = 3;
  private static final int MAX_BROKEN_OUTPUTS = 3;

  /**
   * How much to ask of a cluster.
   *
   * @param parallelism about the number of its cores
   * @param patience how long jobs may wait with no broker or no worker before they fail
   */
  public record Settings(int parallelism, Duration patience) {}

  /** A job queue, and how long it has been without a worker. */
  private static final class Line {
    final String queue;
    final String route = "campjudge.route." + UUID.randomUUID();
    final Packet.Need need;
    final AtomicInteger idleChecks = new AtomicInteger();
    volatile boolean routed;

    Line(String queue, Packet.Need need) {
      this.queue = queue;
      this.need = need;
    }
  }

  private record Ticket(
      Order order, Line line, CompletableFuture<JobResult> report, AtomicInteger brokenOutputs) {}

  private final Broker broker;
  private final Executor local;
  private final Blobs blobs;
  private final Transfers transfers;
  private final Settings settings;
  private final Consumer<String> log;
  private final String inbox;
  private final Map<List<String>, Memo<Line>> lines = new ConcurrentHashMap<>();
  private final List<String> routes = new CopyOnWriteArrayList<>();
  private final AtomicLong lastTicket = new AtomicLong();
  private final FairQueue<Ticket> waiting = new FairQueue<>();
  private final Map<Long, Ticket> out = new ConcurrentHashMap<>();
  private final BlockingQueue<Ticket> unsent = new LinkedBlockingQueue<>();
  private final Set<String> misfits = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newFixedThreadPool(2);

  /**
   * Takes over the broker's connection.
   *
   * @param local says which toolchains the workers must have: this machine's
   */
  public RemoteExecutor(
      Broker broker, Executor local, Host host, Settings settings, Consumer<String> log)
      throws IOException {
    this.broker = broker;
    this.local = local;
    this.settings = settings;
    this.log = log;
    blobs = host.blobs();
    transfers = new Transfers(host.workspace(), blobs);
    // Results may have been lost, and a worker drops the jobs of a coordinator that it finds
    // absent.
    inbox = broker.openInbox(this::receive, false, () -> unsent.addAll(out.values()));
    threads.execute(() -> repeat(this::sendSome));
    threads.execute(() -> repeat(this::checkForWorkers));
  }

  @Override
  public Future<JobResult> submit(Job job) {
    var report = new CompletableFuture<JobResult>();
    // A worker may ask for the files of a cancelled job after its errand has ended.
    job.task().files().forEach(file -> blobs.keep(file, report));
    try {
      var order = new Order(lastTicket.incrementAndGet(), inbox, job);
      waiting.add(
          new Ticket(
              order, lineFor(Environments.languagesOf(job.task())), report, new AtomicInteger()),
          job.owner(),
          job.priority());
      admit();
    } catch (IOException e) {
      report.complete(new JobResult.Fault(Faults.describe(e)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      report.complete(new JobResult.Fault("interrupted"));
    }
    return report;
  }

  private Line lineFor(List<String> languages) throws IOException, InterruptedException {
    return lines
        .computeIfAbsent(languages, unused -> new Memo<>())
        .get(
            () -> {
              var need = new Packet.Need(inbox, languages, Environments.of(local, languages));
              var line = new Line(Broker.jobQueue(need.environment()), need);
              routes.add(line.route);
              try {
                keepRoute(line);
              } catch (IOException disconnected) {
                // Its jobs wait for the broker, as all others do.
              }
              broker.whisper(Broker.NEEDS, "", need);
              return line;
            });
  }

  /** Twice the cores, so that a worker's next job is there when it finishes one. */
  private synchronized void admit() {
    Ticket ticket;
    while (out.size() < 2 * settings.parallelism()
        && (ticket = waiting.poll(this::hasRoomFor)) != null) {
      if (!ticket.report().isCancelled()) {
        out.put(ticket.order().ticket(), ticket);
        unsent.add(ticket);
      }
    }
  }

  /** The broker's queue knows no turns, so one student may fill only half of it. */
  private boolean hasRoomFor(String owner) {
    return owner.isEmpty()
        || out.values().stream().filter(sent -> sent.order().job().owner().equals(owner)).count()
            < settings.parallelism();
  }

  private void finish(long number, JobResult report) {
    Ticket ticket = out.remove(number);
    if (ticket != null) {
      ticket.report().complete(report);
      admit();
    }
  }

  private void receive(Packet message) {
    try {
      if (message instanceof Packet.Result result) {
        take(result);
      } else if (message instanceof Packet.Want want && blobs.contains(want.file())) {
        broker.whisper("", want.inbox(), transfers.cut(want.file(), want.offset()));
      } else if (message instanceof Packet.Piece piece) {
        transfers.accept(piece);
      } else if (message instanceof Packet.Misfit misfit && misfits.add(misfit.reason())) {
        log.accept(misfit.reason());
      } else if (message instanceof Order returned) {
        finish(
            returned.ticket(),
            new JobResult.Fault(
                "no worker finished the job in "
                    + (Broker.DELIVERY_LIMIT + 1)
                    + " tries: see what the workers print"));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void take(Packet.Result result) throws IOException {
    Ticket ticket = out.get(result.ticket());
    if (ticket != null) {
      ticket.line().idleChecks.set(0);
      if (!(result.report() instanceof JobResult.Ran ran)
          || ran.output() == null
          || blobs.contains(ran.output())) {
        finish(result.ticket(), result.report());
      } else if (ticket.brokenOutputs().incrementAndGet() < MAX_BROKEN_OUTPUTS) {
        // Pieces are lost with a deleted inbox.
        unsent.add(ticket);
      } else {
        finish(result.ticket(), new JobResult.Fault("a worker's output did not arrive whole"));
      }
    }
    if (out.isEmpty()) {
      transfers.dropUnwanted();
    }
  }

  /** If the line's queue was deleted, makes it again and sends its jobs again. */
  private void keepRoute(Line line) throws IOException {
    if (!line.routed || !broker.hasRoute(line.route)) {
      line.routed = false;
      broker.openRoute(line.route, line.queue);
      line.routed = true;
      out.values().stream().filter(ticket -> ticket.line().equals(line)).forEach(unsent::add);
    }
  }

  /** Sends all that has gathered, under one confirmation for each queue. */
  private void sendSome() throws InterruptedException {
    List<Ticket> batch = new ArrayList<>(List.of(unsent.take()));
    unsent.drainTo(batch);
    batch.removeIf(ticket -> !out.containsKey(ticket.order().ticket()));
    try {
      for (Map.Entry<Line, List<Order>> orders :
          batch.stream()
              .distinct()
              .collect(
                  Collectors.groupingBy(
                      Ticket::line, Collectors.mapping(Ticket::order, Collectors.toList())))
              .entrySet()) {
        broker.publish(orders.getKey().route, inbox, orders.getValue());
      }
    } catch (IOException unconfirmed) {
      Thread.sleep(CHECK_MS);
      unsent.addAll(batch);
    }
  }

  private void checkForWorkers() throws InterruptedException {
    Thread.sleep(CHECK_MS);
    for (Line line : out.values().stream().map(Ticket::line).distinct().toList()) {
      // Also for workers that have joined since.
      broker.whisper(Broker.NEEDS, "", line.need);
      Optional<String> trouble = troubleWith(line);
      int idleChecks = line.idleChecks.updateAndGet(before -> trouble.isEmpty() ? 0 : before + 1);
      if (trouble.isPresent() && idleChecks == WARN_AFTER_CHECKS) {
        log.accept(trouble.get() + "; waiting up to " + settings.patience().toSeconds() + " s");
      }
      if (trouble.isPresent() && idleChecks * CHECK_MS > settings.patience().toMillis()) {
        failAll(line, trouble.get());
      }
    }
  }

  /** Failing a job admits the next, so this goes on until none is left. */
  private void failAll(Line line, String trouble) {
    List<Ticket> stuck;
    do {
      stuck = out.values().stream().filter(ticket -> ticket.line().equals(line)).toList();
      stuck.forEach(ticket -> finish(ticket.order().ticket(), new JobResult.Fault(trouble)));
    } while (!stuck.isEmpty());
  }

  private Optional<String> troubleWith(Line line) {
    try {
      keepRoute(line);
      if (broker.countConsumers(line.queue) > 0) {
        return Optional.empty();
      }
      return Optional.of(
          "no worker has this judge's version and its "
              + String.join(" and ", line.need.languages())
              + " toolchain: start one with 'judge worker'");
    } catch (IOException e) {
      return Optional.of("the broker cannot be reached");
    }
  }

  private interface Step {
    void take() throws InterruptedException;
  }

  private static void repeat(Step step) {
    try {
      while (true) {
        step.take();
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public String environment(Task task) throws IOException, InterruptedException {
    return local.environment(task);
  }

  @Override
  public int parallelism() {
    return settings.parallelism();
  }

  @Override
  public void close() {
    Threads.awaitEnd(threads);
    routes.forEach(broker::closeRoute);
    broker.leave(inbox);
  }
}
