package campjudge.cluster;

import campjudge.cluster.Message.Order;
import campjudge.execute.Executor;
import campjudge.execute.Faults;
import campjudge.execute.Report;
import campjudge.execute.Task;
import campjudge.execute.Threads;
import campjudge.language.Host;
import campjudge.language.Source;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Memo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Does the jobs of any coordinator whose judge and toolchains are the same as its own. */
public final class Worker implements AutoCloseable {
  private static final long ASK_AGAIN_MS = 500;
  private static final int MAX_UNANSWERED = 120;

  /** The job's coordinator has gone. If it comes back, it sends the job again. */
  private static final class Orphaned extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final Broker broker;
  private final Executor local;
  private final Blobs blobs;
  private final Transfers transfers;
  private final String name;
  private final Consumer<String> log;
  private final String inbox;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Map<Hash, Memo<Hash>> fetched = new ConcurrentHashMap<>();
  private final Set<String> said = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  /** Takes over the broker's connection. */
  public Worker(Broker broker, Executor local, Host host, String name, Consumer<String> log)
      throws IOException {
    this.broker = broker;
    this.local = local;
    this.name = name;
    this.log = log;
    blobs = host.blobs();
    transfers = new Transfers(host.workspace(), blobs);
    inbox = broker.openInbox(this::receive, true);
  }

  /** Starts taking jobs in a language. */
  public void serve(String language) throws IOException, InterruptedException {
    // One job waits behind each that runs, so that no core idles while messages travel.
    broker.consume(
        broker.jobQueue(environmentOf(language)),
        2 * local.parallelism() + 1,
        (message, receipt) -> {
          if (!closed) {
            threads.execute(() -> work((Order) message, receipt));
          }
        });
  }

  private String environmentOf(String language) throws IOException, InterruptedException {
    return local.environment(new Task.Compile(new Source(language, List.of())));
  }

  private void receive(Message message) {
    try {
      if (message instanceof Message.Piece piece) {
        transfers.accept(piece);
      } else if (message instanceof Message.Need need) {
        fits(
            new Task.Compile(new Source(need.language(), List.of())),
            need.environment(),
            need.inbox());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** If not, says why, here and to the coordinator. */
  private boolean fits(Task task, String wanted, String coordinator) throws InterruptedException {
    String reason;
    try {
      List<String> theirs = wanted.lines().toList();
      List<String> ours = local.environment(task).lines().toList();
      if (ours.equals(theirs)) {
        return true;
      }
      int at =
          IntStream.range(0, Math.min(ours.size(), theirs.size()))
              .filter(i -> !ours.get(i).equals(theirs.get(i)))
              .findFirst()
              .orElse(0);
      reason =
          at == 0
              ? "it runs another build of the judge: install the coordinator's"
              : "it has " + ours.get(at) + ", but the coordinator has " + theirs.get(at);
    } catch (IOException e) {
      reason = Faults.describe(e);
    }
    var misfit =
        new Message.Misfit(
            "worker " + name + " takes no " + task.source().language() + " jobs, as " + reason);
    if (said.add(misfit.reason())) {
      log.accept(misfit.reason());
    }
    broker.whisper("", coordinator, misfit);
    return false;
  }

  private void work(Order order, Broker.Receipt receipt) {
    try {
      // The queue vouches for the submission's toolchain, but not for a checker's.
      boolean fits = fits(order.job().task(), order.environment(), order.inbox());
      if (fits) {
        answer(order, carryOut(order));
      }
      receipt.settle(fits);
    } catch (Orphaned e) {
      receipt.settle(true);
    } catch (IOException | RuntimeException e) {
      if (!closed) {
        log.accept("gave a job back: " + Faults.describe(e));
        receipt.settle(false);
      }
    } catch (InterruptedException stopping) {
      // Closing the connection gives the job back.
    }
  }

  private Report carryOut(Order order) throws IOException, InterruptedException {
    for (Hash file : order.job().task().files()) {
      if (!blobs.contains(file)) {
        fetched.computeIfAbsent(file, unused -> new Memo<>()).get(() -> fetch(file, order.inbox()));
      }
    }
    Report report = Threads.await(local.submit(order.job()));
    if (closed) {
      throw new InterruptedException();
    }
    if (report instanceof Report.Ran ran) {
      return new Report.Ran(
          ran.execution(),
          ran.judgement(),
          ran.output(),
          new Report.Origin(name, order.environment().lines().skip(1).findFirst().orElse("")));
    }
    return report instanceof Report.Fault fault
        ? new Report.Fault("on worker " + name + ": " + fault.message())
        : report;
  }

  private Hash fetch(Hash file, String coordinator) throws IOException, InterruptedException {
    for (int unanswered = 0; !blobs.contains(file); ) {
      long offset = transfers.received(file);
      broker.whisper("", coordinator, new Message.Want(file, offset, inbox));
      if (!transfers.awaitBeyond(file, offset, ASK_AGAIN_MS)) {
        if (broker.countConsumers(coordinator) == 0) {
          throw new Orphaned();
        }
        if (++unanswered > MAX_UNANSWERED) {
          throw new IOException("the coordinator does not send a file");
        }
      }
    }
    return file;
  }

  private void answer(Order order, Report report) throws IOException {
    if (report instanceof Report.Ran ran && ran.output() != null) {
      Message.Piece piece;
      long offset = 0;
      do {
        piece = transfers.cut(ran.output(), offset);
        broker.publish("", order.inbox(), List.of(piece));
        offset += piece.bytes().length;
      } while (!piece.last());
    }
    broker.publish("", order.inbox(), List.of(new Message.Result(order.ticket(), report)));
  }

  /** Unfinished jobs go back to their queue. */
  @Override
  public void close() {
    closed = true;
    Threads.awaitEnd(threads);
    broker.leave(inbox);
  }
}
