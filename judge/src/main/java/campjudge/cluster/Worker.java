package campjudge.cluster;

import campjudge.cluster.Packet.Order;
import campjudge.execute.Executor;
import campjudge.execute.Faults;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Does the jobs of any coordinator whose judge and toolchains are the same as its own. */
public final class Worker implements AutoCloseable {
  private static final long ASK_AGAIN_MS = 500;
  private static final int MAX_UNANSWERED = 120;

  /** A file that no job has used for this long is let go. */
  private static final Duration FILE_GRACE = Duration.ofHours(1);

  /** The job's coordinator has gone. If it comes back, it sends the job again. */
  private static final class CoordinatorGone extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final Broker broker;
  private final Executor local;
  private final Blobs blobs;
  private final Transfers transfers;
  private final String name;
  private final Consumer<Message> log;
  private final String inbox;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Hash, Memo<Hash>> fetching = new ConcurrentHashMap<>();
  private final Set<String> languages = ConcurrentHashMap.newKeySet();
  private final Set<String> environments = new HashSet<>();
  private final Set<Message> said = ConcurrentHashMap.newKeySet();
  private final Set<OrderInHand> inHand = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  /** Takes over the broker's connection. */
  public Worker(Broker broker, Executor local, Host host, String name, Consumer<Message> log)
      throws IOException {
    this.broker = broker;
    this.local = local;
    this.name = name;
    this.log = log;
    blobs = host.blobs();
    transfers = new Transfers(host.workspace(), blobs);
    inbox = broker.openInbox(this::receive, true, () -> {});
  }

  /**
   * Starts taking jobs in a language. Those that need several of its languages are taken once a
   * coordinator asks.
   */
  public void serve(String language) throws IOException, InterruptedException {
    languages.add(language);
    // Outputs that were handed in need no toolchain.
    languages.add(Language.OUTPUT);
    listen(Environments.of(local, List.of(language)));
  }

  private synchronized void listen(String environment) throws IOException {
    if (environments.contains(environment)) {
      return;
    }
    var origin = new JobResult.Origin(name, Environments.firstToolchain(environment));
    // One order waits behind each that runs, so that no core idles while messages travel.
    broker.takeJobs(
        Broker.jobQueue(environment),
        2 * local.parallelism() + 1,
        (message, receipt) -> {
          if (!closed) {
            threads.execute(() -> work((Order) message, origin, receipt));
          }
        });
    environments.add(environment);
  }

  private void receive(Packet message) {
    try {
      if (message instanceof Packet.Piece piece) {
        transfers.acceptIfWanted(piece);
      } else if (message instanceof Packet.Need need) {
        consider(need);
      } else if (message instanceof Packet.Recall recall) {
        inHand.stream()
            .filter(held -> held.order.inbox().equals(recall.inbox()))
            .forEach(held -> held.recall(recall.tickets()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Takes such jobs, or says why not, here and to the coordinator. */
  private void consider(Packet.Need need) throws IOException, InterruptedException {
    Optional<Message> obstacle = obstacleTo(need);
    if (obstacle.isPresent()) {
      Message reason = ClusterMessage.TAKES_NO_JOBS.with(name, need.languageList(), obstacle.get());
      if (said.add(reason)) {
        log.accept(reason);
      }
      broker.publishUnconfirmed("", need.inbox(), new Packet.Misfit(reason));
    } else if (languages.containsAll(need.languages())) {
      listen(need.environment());
    }
  }

  private Optional<Message> obstacleTo(Packet.Need need) throws InterruptedException {
    try {
      return Optional.of(Environments.of(local, need.languages()))
          .filter(ours -> !ours.equals(need.environment()))
          .map(ours -> Environments.difference(ours, need.environment()));
    } catch (IOException e) {
      return Optional.of(Faults.reason(e));
    }
  }

  private void work(Order order, JobResult.Origin origin, Broker.Receipt receipt) {
    Blobs.Scope scope = blobs.begin(FILE_GRACE);
    try (scope) {
      run(order, origin);
      receipt.settle(true);
    } catch (CoordinatorGone e) {
      receipt.settle(true);
    } catch (IOException | RuntimeException e) {
      if (!closed) {
        log.accept(ClusterMessage.JOB_GIVEN_BACK.with(Faults.reason(e)));
        receipt.settle(false);
      }
    } catch (InterruptedException stopping) {
      // Closing the connection gives the job back.
    }
  }

  private void run(Order order, JobResult.Origin origin) throws IOException, InterruptedException {
    JobResult compilation = compile(order);
    var held = new OrderInHand(order);
    inHand.add(held);
    try {
      for (Packet.Item item : order.items()) {
        held.add(
            item.ticket(),
            compilation instanceof JobResult.Compiled
                ? start(item, held)
                : CompletableFuture.completedFuture(compilation));
        if (held.isReportDue()) {
          report(held, origin);
        }
      }
      while (!held.isDone()) {
        held.await();
        report(held, origin);
      }
    } finally {
      inHand.remove(held);
      held.abandon();
    }
  }

  /** Ahead of several jobs, or each would hold a slot to wait for the compiler, or try it again. */
  private JobResult compile(Order order) throws IOException, InterruptedException {
    if (order.items().size() == 1) {
      return new JobResult.Compiled();
    }
    Job first = order.items().get(0).job();
    var task = new Task.Compile(first.task().source());
    fetchFiles(task, order);
    return Threads.await(local.submit(new Job(task, first.owner(), first.priority() + 1, false)));
  }

  private Future<JobResult> start(Packet.Item item, OrderInHand held)
      throws IOException, InterruptedException {
    if (held.isRecalled(item.ticket())) {
      var recalled = new CompletableFuture<JobResult>();
      recalled.cancel(false);
      return recalled;
    }
    fetchFiles(item.job().task(), held.order);
    return local.submit(item.job());
  }

  private void fetchFiles(Task task, Order order) throws IOException, InterruptedException {
    for (Hash file : task.files()) {
      if (!blobs.contains(file)) {
        try {
          fetching
              .computeIfAbsent(file, unused -> new Memo<>())
              .get(() -> fetch(file, order.inbox()));
        } finally {
          fetching.remove(file);
        }
      }
    }
  }

  private @Nullable JobResult signed(@Nullable JobResult report, JobResult.Origin origin) {
    if (report instanceof JobResult.Ran ran) {
      return new JobResult.Ran(ran.execution(), ran.judgement(), ran.output(), origin);
    }
    return report instanceof JobResult.Fault fault
        ? new JobResult.Fault(ClusterMessage.ON_WORKER.with(name, fault.reason()))
        : report;
  }

  private Hash fetch(Hash file, String coordinator) throws IOException, InterruptedException {
    transfers.want(file);
    try {
      for (int unanswered = 0; !blobs.contains(file); ) {
        long offset = transfers.received(file);
        broker.publishUnconfirmed("", coordinator, new Packet.Want(file, offset, inbox));
        if (transfers.awaitBeyond(file, offset, ASK_AGAIN_MS)) {
          unanswered = 0;
        } else if (broker.countConsumers(coordinator) == 0) {
          throw new CoordinatorGone();
        } else if (++unanswered > MAX_UNANSWERED) {
          throw new JudgeException(ClusterMessage.FILE_NOT_SENT.with());
        }
      }
      return file;
    } finally {
      transfers.stopWanting(file);
    }
  }

  private void report(OrderInHand held, JobResult.Origin origin)
      throws IOException, InterruptedException {
    Order order = held.order;
    List<Packet.Result> results = new ArrayList<>();
    for (Packet.Result result : held.takeResults()) {
      sendOutput(order, result.report());
      results.add(new Packet.Result(result.ticket(), signed(result.report(), origin)));
    }
    if (closed) {
      throw new InterruptedException();
    }
    var progress =
        new Packet.Progress(order.number(), results, inbox, local.parallelism(), held.isSlow());
    if (!results.isEmpty()) {
      broker.publish("", order.inbox(), List.of(progress));
    } else if (order.items().size() > 1) {
      broker.publishUnconfirmed("", order.inbox(), progress);
    }
  }

  private void sendOutput(Order order, @Nullable JobResult report) throws IOException {
    if (report instanceof JobResult.Ran ran && ran.output() != null) {
      Packet.Piece piece;
      long offset = 0;
      do {
        piece = transfers.cut(ran.output(), offset);
        broker.publish("", order.inbox(), List.of(piece));
        offset += piece.bytes().length;
      } while (!piece.last());
    }
  }

  /** Unfinished jobs go back to their queue. */
  @Override
  public void close() {
    closed = true;
    Threads.awaitEnd(threads);
    broker.leave(inbox);
  }
}
