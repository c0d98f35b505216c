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
import campjudge.message.Message;
import campjudge.store.Blobs;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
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
  private static final class JobQueue {
    final String name;
    final String route = "campjudge.route." + UUID.randomUUID();
    final Packet.Need need;
    final AtomicInteger idleChecks = new AtomicInteger();
    volatile boolean routed;

    JobQueue(String name, Packet.Need need) {
      this.name = name;
      this.need = need;
    }
  }

  private record Ticket(
      Order order,
      JobQueue queue,
      CompletableFuture<JobResult> report,
      AtomicInteger brokenOutputs) {}

  private final Broker broker;
  private final Executor local;
  private final Blobs blobs;
  private final Transfers transfers;
  private final Settings settings;
  private final Consumer<Message> log;
  private final String inbox;
  private final Map<List<String>, Memo<JobQueue>> queues = new ConcurrentHashMap<>();
  private final List<String> routes = new CopyOnWriteArrayList<>();
  private final AtomicLong lastTicket = new AtomicLong();
  private final FairQueue<Ticket> waiting = new FairQueue<>();
  private final Map<Long, Ticket> out = new ConcurrentHashMap<>();
  private final BlockingQueue<Ticket> unsent = new LinkedBlockingQueue<>();
  private final Set<String> refusals = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newFixedThreadPool(2);

  /**
   * Takes over the broker's connection.
   *
   * @param local says which toolchains the workers must have: this machine's
   */
  public RemoteExecutor(
      Broker broker, Executor local, Host host, Settings settings, Consumer<Message> log)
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
    // A worker may ask for the files of a cancelled job after its scope has ended.
    job.task().files().forEach(file -> blobs.keep(file, report));
    try {
      var order = new Order(lastTicket.incrementAndGet(), inbox, job);
      JobQueue queue = queueFor(Environments.languagesOf(job.task()));
      waiting.add(new Ticket(order, queue, report, new AtomicInteger()), job);
      admit();
    } catch (IOException e) {
      report.complete(new JobResult.Fault(Faults.reason(e)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      report.complete(new JobResult.Fault(ClusterMessage.INTERRUPTED.with()));
    }
    return report;
  }

  private JobQueue queueFor(List<String> languages) throws IOException, InterruptedException {
    return queues
        .computeIfAbsent(languages, unused -> new Memo<>())
        .get(
            () -> {
              var need = new Packet.Need(inbox, languages, Environments.of(local, languages));
              var queue = new JobQueue(Broker.jobQueue(need.environment()), need);
              routes.add(queue.route);
              try {
                keepRoute(queue);
              } catch (IOException disconnected) {
                // Its jobs wait for the broker, as all others do.
              }
              broker.publishUnconfirmed(Broker.NEEDS, "", need);
              return queue;
            });
  }

  /** Twice the cores, so that a worker's next job is there when it finishes one. */
  private synchronized void admit() {
    Ticket ticket;
    while (out.size() < 2 * settings.parallelism()
        && (ticket = waiting.poll(job -> hasRoomFor(job.owner()), program -> false)) != null) {
      if (!ticket.report().isCancelled()) {
        out.put(ticket.order().ticket(), ticket);
        unsent.add(ticket);
      }
    }
  }

  /** The broker's queue is first come, first served, so one student may fill only half of it. */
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

  private void fail(long number, Message reason) {
    finish(number, new JobResult.Fault(reason));
  }

  private List<Ticket> ticketsIn(JobQueue queue) {
    return out.values().stream().filter(ticket -> ticket.queue().equals(queue)).toList();
  }

  private void receive(Packet message) {
    try {
      if (message instanceof Packet.Result result) {
        take(result);
      } else if (message instanceof Packet.Want want && blobs.contains(want.file())) {
        broker.publishUnconfirmed("", want.inbox(), transfers.cut(want.file(), want.offset()));
      } else if (message instanceof Packet.Piece piece) {
        transfers.accept(piece);
      } else if (message instanceof Packet.Misfit misfit && refusals.add(misfit.reason())) {
        log.accept(Message.of(misfit.reason()));
      } else if (message instanceof Order returned) {
        fail(returned.ticket(), ClusterMessage.TOO_MANY_TRIES.with(Broker.DELIVERY_LIMIT + 1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void take(Packet.Result result) throws IOException {
    Ticket ticket = out.get(result.ticket());
    if (ticket != null) {
      ticket.queue().idleChecks.set(0);
      if (!(result.report() instanceof JobResult.Ran ran)
          || ran.output() == null
          || blobs.contains(ran.output())) {
        finish(result.ticket(), result.report());
      } else if (ticket.brokenOutputs().incrementAndGet() < MAX_BROKEN_OUTPUTS) {
        // Pieces are lost with a deleted inbox.
        unsent.add(ticket);
      } else {
        fail(result.ticket(), ClusterMessage.OUTPUT_INCOMPLETE.with());
      }
    }
    if (out.isEmpty()) {
      transfers.dropUnwanted();
    }
  }

  /** If the queue was deleted, makes it again and sends its jobs again. */
  private void keepRoute(JobQueue queue) throws IOException {
    if (!queue.routed || !broker.hasRoute(queue.route)) {
      queue.routed = false;
      broker.openRoute(queue.route, queue.name);
      queue.routed = true;
      unsent.addAll(ticketsIn(queue));
    }
  }

  /** Sends all that has gathered, under one confirmation for each queue. */
  private void sendSome() throws InterruptedException {
    List<Ticket> batch = new ArrayList<>(List.of(unsent.take()));
    unsent.drainTo(batch);
    batch.removeIf(ticket -> !out.containsKey(ticket.order().ticket()));
    Map<JobQueue, List<Order>> orders = new HashMap<>();
    for (Ticket ticket : new LinkedHashSet<>(batch)) {
      orders.computeIfAbsent(ticket.queue(), unused -> new ArrayList<>()).add(ticket.order());
    }
    try {
      for (Map.Entry<JobQueue, List<Order>> some : orders.entrySet()) {
        broker.publish(some.getKey().route, inbox, some.getValue());
      }
    } catch (IOException unconfirmed) {
      Thread.sleep(CHECK_MS);
      unsent.addAll(batch);
    }
  }

  private void checkForWorkers() throws InterruptedException {
    Thread.sleep(CHECK_MS);
    for (JobQueue queue : out.values().stream().map(Ticket::queue).distinct().toList()) {
      // Also for workers that have joined since.
      broker.publishUnconfirmed(Broker.NEEDS, "", queue.need);
      Optional<Message> trouble = troubleWith(queue);
      int idleChecks = queue.idleChecks.updateAndGet(before -> trouble.isEmpty() ? 0 : before + 1);
      if (trouble.isPresent() && idleChecks == WARN_AFTER_CHECKS) {
        log.accept(ClusterMessage.WAITING.with(trouble.get(), settings.patience().toSeconds()));
      }
      if (trouble.isPresent() && idleChecks * CHECK_MS > settings.patience().toMillis()) {
        failAll(queue, trouble.get());
      }
    }
  }

  /** Failing a job admits the next, so this goes on until none is left. */
  private void failAll(JobQueue queue, Message trouble) {
    List<Ticket> stuck;
    do {
      stuck = ticketsIn(queue);
      stuck.forEach(ticket -> fail(ticket.order().ticket(), trouble));
    } while (!stuck.isEmpty());
  }

  private Optional<Message> troubleWith(JobQueue queue) {
    try {
      keepRoute(queue);
      if (broker.countConsumers(queue.name) > 0) {
        return Optional.empty();
      }
      return Optional.of(ClusterMessage.NO_WORKER.with(queue.need.languageList()));
    } catch (IOException e) {
      return Optional.of(ClusterMessage.UNREACHABLE.with());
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
