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
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.store.Blobs;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Hands jobs to workers through the broker. A source's jobs go to one worker in one order, and are
 * taken back if they are cancelled, or slow while other workers could help. Only a few orders are
 * out at a time, so that priorities still work. A ticket takes its first result and ignores any
 * other.
 */
public final class RemoteExecutor implements Executor {
  private static final long CHECK_MS = 1000;
  private static final int WARN_AFTER_CHECKS = 3;
  private static final int MAX_BROKEN_OUTPUTS = 3;

  /** Far below the time that a broker gives a worker to acknowledge an order. */
  private static final Duration MAX_ORDER_TIME = Duration.ofMinutes(2);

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
    volatile int workers;

    JobQueue(String name, Packet.Need need) {
      this.name = name;
      this.need = need;
    }
  }

  private record Ticket(
      Packet.Item item, CompletableFuture<JobResult> report, AtomicInteger brokenOutputs) {}

  /** An order, with its jobs that have no answer yet. */
  private final class OpenOrder {
    final long number = lastNumber.incrementAndGet();
    final Map<Long, Ticket> tickets = new ConcurrentSkipListMap<>();
    final long created = System.nanoTime();
    final JobQueue queue;
    final Job first;

    OpenOrder(JobQueue queue, List<Ticket> all) {
      this.queue = queue;
      first = all.get(0).item().job();
      all.forEach(ticket -> tickets.put(ticket.item().ticket(), ticket));
    }
  }

  /** What the jobs of one order have in common. */
  private record Kind(JobQueue queue, Source source, String owner, int priority) {}

  private final Broker broker;
  private final Executor local;
  private final Blobs blobs;
  private final Transfers transfers;
  private final Settings settings;
  private final Consumer<Message> log;
  private final String inbox;
  private final Map<List<String>, Memo<JobQueue>> queues = new ConcurrentHashMap<>();
  private final List<String> routes = new CopyOnWriteArrayList<>();
  private final AtomicLong lastNumber = new AtomicLong();
  private final FairQueue<OpenOrder> waiting = new FairQueue<>();
  private final Map<Long, OpenOrder> out = new ConcurrentHashMap<>();
  private final BlockingQueue<OpenOrder> unsent = new LinkedBlockingQueue<>();
  private final Set<Message> refusals = ConcurrentHashMap.newKeySet();
  private final ExecutorService threads = Executors.newFixedThreadPool(2);

  /** How many jobs the workers run at once, going by the one that spoke last. */
  private volatile int workerSlots = 1;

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
    try (Batch batch = batch()) {
      return batch.submit(job);
    }
  }

  @Override
  public boolean compilesAheadOfBatches() {
    return true;
  }

  @Override
  public Batch batch() {
    Map<Kind, List<Ticket>> gathered = new LinkedHashMap<>();
    return new Batch() {
      @Override
      public Future<JobResult> submit(Job job) {
        return gather(job, gathered);
      }

      @Override
      public void close() {
        gathered.forEach((kind, tickets) -> enqueue(kind.queue(), tickets));
        admit();
      }
    };
  }

  private void enqueue(JobQueue queue, List<Ticket> tickets) {
    var order = new OpenOrder(queue, tickets);
    waiting.add(order, order.first);
  }

  private Future<JobResult> gather(Job job, Map<Kind, List<Ticket>> gathered) {
    var report = new CompletableFuture<JobResult>();
    // A worker may ask for the files of a cancelled job after its scope has ended.
    job.task().files().forEach(file -> blobs.keep(file, report));
    try {
      JobQueue queue = queueFor(Environments.languagesOf(job.task()));
      var item = new Packet.Item(lastNumber.incrementAndGet(), job);
      gathered
          .computeIfAbsent(
              new Kind(queue, job.task().source(), job.owner(), job.priority()),
              unused -> new ArrayList<>())
          .add(new Ticket(item, report, new AtomicInteger()));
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
                queue.workers = broker.countConsumers(queue.name);
              } catch (IOException disconnected) {
                // Its jobs wait for the broker, as all others do.
              }
              broker.publishUnconfirmed(Broker.NEEDS, "", need);
              return queue;
            });
  }

  /** Twice the cores, so that a worker's next job is there when it finishes one. */
  private synchronized void admit() {
    OpenOrder order;
    while (out.size() < 2 * settings.parallelism()
        && (order = waiting.poll(this::hasRoomFor, program -> false)) != null) {
      order.tickets.values().removeIf(ticket -> ticket.report().isCancelled());
      if (!order.tickets.isEmpty()) {
        out.put(order.number, order);
        unsent.add(order);
      }
    }
  }

  /**
   * The broker's queue is first come, first served, so one student may fill only half of it, and
   * the background only what the workers can start.
   */
  private boolean hasRoomFor(Job job) {
    if (job.isBackground() && out.size() > workerSlots) {
      return false;
    }
    String owner = job.owner();
    return owner.isEmpty()
        || out.values().stream().filter(sent -> sent.first.owner().equals(owner)).count()
            < settings.parallelism();
  }

  private void fail(OpenOrder order, Message reason) {
    out.remove(order.number);
    order.tickets.values().forEach(ticket -> ticket.report().complete(new JobResult.Fault(reason)));
    admit();
  }

  private List<OpenOrder> ordersIn(JobQueue queue) {
    return out.values().stream().filter(order -> order.queue.equals(queue)).toList();
  }

  private void receive(Packet message) {
    try {
      if (message instanceof Packet.Progress progress) {
        take(progress);
      } else if (message instanceof Packet.Want want && blobs.contains(want.file())) {
        broker.publishUnconfirmed("", want.inbox(), transfers.cut(want.file(), want.offset()));
      } else if (message instanceof Packet.Piece piece) {
        transfers.accept(piece);
      } else if (message instanceof Packet.Misfit misfit && refusals.add(misfit.reason())) {
        log.accept(misfit.reason());
      } else if (message instanceof Order returned) {
        OpenOrder order = out.get(returned.number());
        if (order != null) {
          fail(order, ClusterMessage.TOO_MANY_TRIES.with(Broker.DELIVERY_LIMIT + 1));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void take(Packet.Progress progress) throws IOException {
    OpenOrder order = out.get(progress.order());
    if (order != null) {
      order.queue.idleChecks.set(0);
      workerSlots = Math.max(1, order.queue.workers) * progress.slots();
      for (Packet.Result result : progress.results()) {
        Ticket ticket = order.tickets.remove(result.ticket());
        if (ticket != null) {
          settle(ticket, result.report(), order.queue);
        }
      }
      if (order.tickets.isEmpty()) {
        out.remove(order.number);
      }
      admit();
      recall(order, progress);
    }
    if (out.isEmpty()) {
      transfers.dropUnwanted();
    }
  }

  /** Completes a job, or sends it again by itself. */
  private void settle(Ticket ticket, @Nullable JobResult report, JobQueue queue) {
    if (report == null) {
      enqueue(queue, List.of(ticket));
    } else if (!(report instanceof JobResult.Ran ran)
        || ran.output() == null
        || blobs.contains(ran.output())) {
      ticket.report().complete(report);
    } else if (ticket.brokenOutputs().incrementAndGet() < MAX_BROKEN_OUTPUTS) {
      // Pieces are lost with a deleted inbox.
      enqueue(queue, List.of(ticket));
    } else {
      ticket.report().complete(new JobResult.Fault(ClusterMessage.OUTPUT_INCOMPLETE.with()));
    }
  }

  /** Takes back the cancelled jobs and, where that pays, those that have not started. */
  private void recall(OpenOrder order, Packet.Progress progress) {
    boolean spread =
        progress.slow() && order.tickets.size() > progress.slots() && paysToSpread(order);
    List<Long> recalled = new ArrayList<>();
    int kept = 0;
    for (Ticket ticket : order.tickets.values()) {
      if (ticket.report().isCancelled() || (spread && kept++ >= progress.slots())) {
        recalled.add(ticket.item().ticket());
      }
    }
    if (!recalled.isEmpty()) {
      broker.publishUnconfirmed("", progress.inbox(), new Packet.Recall(inbox, recalled));
    }
  }

  /** Students take turns test by test. Other work is spread once the workers run short of it. */
  private boolean paysToSpread(OpenOrder order) {
    return !order.first.owner().isEmpty()
        || System.nanoTime() - order.created > MAX_ORDER_TIME.toNanos()
        || (order.queue.workers > 1
            && out.size() < Math.min(settings.parallelism(), 2 * workerSlots));
  }

  /** If the queue was deleted, makes it again and sends its jobs again. */
  private void keepRoute(JobQueue queue) throws IOException {
    if (!queue.routed || !broker.hasRoute(queue.route)) {
      queue.routed = false;
      broker.openRoute(queue.route, queue.name);
      queue.routed = true;
      unsent.addAll(ordersIn(queue));
    }
  }

  /** Sends all that has gathered, under one confirmation for each queue. */
  private void sendSome() throws InterruptedException {
    List<OpenOrder> batch = new ArrayList<>(List.of(unsent.take()));
    unsent.drainTo(batch);
    batch.removeIf(order -> !out.containsKey(order.number));
    Map<JobQueue, List<Order>> orders = new HashMap<>();
    for (OpenOrder order : new LinkedHashSet<>(batch)) {
      List<Packet.Item> items = order.tickets.values().stream().map(Ticket::item).toList();
      if (!items.isEmpty()) {
        orders
            .computeIfAbsent(order.queue, unused -> new ArrayList<>())
            .add(new Order(order.number, inbox, items));
      }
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
    for (JobQueue queue : out.values().stream().map(order -> order.queue).distinct().toList()) {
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
    List<OpenOrder> stuck;
    do {
      stuck = ordersIn(queue);
      stuck.forEach(order -> fail(order, trouble));
    } while (!stuck.isEmpty());
  }

  private Optional<Message> troubleWith(JobQueue queue) {
    try {
      keepRoute(queue);
      queue.workers = broker.countConsumers(queue.name);
      if (queue.workers > 0) {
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
