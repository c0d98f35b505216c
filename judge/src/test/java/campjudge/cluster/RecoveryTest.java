package campjudge.cluster;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import campjudge.execute.Executor;
import campjudge.execute.Job;
import campjudge.execute.JobResult;
import campjudge.execute.Task;
import campjudge.language.Host;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import com.rabbitmq.client.Connection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** A real broker closes channels and consumers. The test decides when each job ends. */
@Execution(ExecutionMode.SAME_THREAD)
@Timeout(120)
class RecoveryTest {
  @TempDir static Path brokerFolder;
  private static TestBroker broker;

  /** A job that a worker has begun. Its answer is its owner's name. */
  private record Begun(Job job, CompletableFuture<JobResult> report) {
    void finish() {
      report.complete(new JobResult.NotCompiled(Message.of(job.owner())));
    }
  }

  @TempDir Path folder;
  private final String environment = UUID.randomUUID().toString();
  private final String queue = Broker.jobQueue(environment);
  private final BlockingQueue<Begun> begun = new LinkedBlockingQueue<>();
  private volatile boolean holding = true;
  private final Executor local =
      new Executor() {
        @Override
        public Future<JobResult> submit(Job job) {
          var started = new Begun(job, new CompletableFuture<>());
          begun.add(started);
          if (!holding) {
            started.finish();
          }
          return started.report();
        }

        @Override
        public String environment(Task task) {
          return environment;
        }

        @Override
        public int parallelism() {
          return 1;
        }

        @Override
        public void close() {}
      };
  private Workspace workspace;
  private Host host;
  private RemoteExecutor coordinator;
  private Connection admin;

  @BeforeAll
  static void startBroker() throws Exception {
    broker =
        new TestBroker(
            brokerFolder, "-rabbit consumer_timeout 3000 -rabbit channel_tick_interval 200");
  }

  @AfterAll
  static void stopBroker() throws Exception {
    if (broker != null) {
      broker.close();
    }
  }

  @BeforeEach
  void startCoordinator() throws Exception {
    workspace = Workspace.createIn(folder);
    host = new Host(workspace, new Cache(workspace.newPath(), 1));
    coordinator =
        new RemoteExecutor(
            connect(),
            local,
            host,
            new RemoteExecutor.Settings(2, Duration.ofMinutes(5)),
            note -> {});
    admin = new BrokerAddress(broker.uri(), null).factory().newConnection();
  }

  @AfterEach
  void stopCoordinator() throws IOException {
    admin.abort();
    coordinator.close();
    workspace.close();
  }

  private static Broker connect() throws IOException {
    return new Broker(new BrokerAddress(broker.uri(), null), "test", note -> {});
  }

  private Worker worker() throws Exception {
    var worker = new Worker(connect(), local, host, "worker", note -> {});
    worker.serve("any");
    return worker;
  }

  private Future<JobResult> submit(String owner) {
    return coordinator.submit(
        new Job(new Task.Compile(new Source("any", List.of())), owner, 0, false));
  }

  private void assertAnswered(String owner, Future<JobResult> report) throws Exception {
    assertEquals(new JobResult.NotCompiled(Message.of(owner)), report.get());
    assertEquals(new JobResult.NotCompiled(Message.of("next")), submit("next").get());
  }

  /** Sends jobs together, and lets the worker's one compilation succeed. */
  private List<Future<JobResult>> order(int jobs) throws Exception {
    var job = new Job(new Task.Compile(new Source("any", List.of())), "", 0, false);
    List<Future<JobResult>> reports;
    try (Executor.Batch batch = coordinator.batch()) {
      reports = Stream.generate(() -> batch.submit(job)).limit(jobs).toList();
    }
    Begun compile = begun.take();
    assertEquals(1, compile.job().priority());
    compile.report().complete(new JobResult.Compiled());
    return reports;
  }

  @Test
  void aCancelledJobIsTakenBackAndALostWorkersOrderGoesToAnother() throws Exception {
    List<Future<JobResult>> reports;
    try (Worker unused = worker()) {
      reports = order(3);
      begun.take().finish();
      reports.get(0).get();
      begun.take();
      reports.get(2).cancel(true);
      assertThrows(CancellationException.class, begun.take().report()::get);
    }
    holding = false;
    try (Worker unused = worker()) {
      assertAnswered("", reports.get(1));
    }
  }

  @Test
  @SuppressWarnings("try")
  void aSlowOrderIsSpreadOverTheWorkers() throws Exception {
    try (Worker one = worker();
        Worker two = worker()) {
      List<Future<JobResult>> reports = order(3);
      List<Begun> first = List.of(begun.take(), begun.take(), begun.take());
      holding = false;
      assertAnswered("", reports.get(1));
      assertAnswered("", reports.get(2));
      assertEquals(
          List.of(false, true, true), first.stream().map(job -> job.report().isDone()).toList());
      first.get(0).finish();
      assertAnswered("", reports.get(0));
    }
  }

  @Test
  void aWorkerTakesJobsAfterAnAcknowledgementTimeout() throws Exception {
    try (Worker unused = worker()) {
      Future<JobResult> report = submit("slow");
      begun.take();
      holding = false;
      assertAnswered("slow", report);
    }
  }

  @Test
  void aWorkerTakesJobsAfterItsQueueIsDeleted() throws Exception {
    holding = false;
    try (Worker unused = worker()) {
      assertAnswered("before", submit("before"));
      admin.createChannel().queueDelete(queue);
      assertAnswered("after", submit("after"));
    }
  }

  @Test
  void jobsOfADeletedQueueAreSentAgainThoughAWorkerHasMadeItAnew() throws Exception {
    holding = false;
    Future<JobResult> report = submit("lost");
    while (admin.createChannel().messageCount(queue) == 0) {
      Thread.sleep(20);
    }
    admin.createChannel().queueDelete(queue);
    try (Worker unused = worker()) {
      assertAnswered("lost", report);
    }
  }

  @Test
  void aCoordinatorWhoseInboxIsDeletedAsksAgain() throws Exception {
    holding = false;
    Future<JobResult> report = submit("lost");
    String inbox;
    try (Broker other = connect()) {
      var taken = new CompletableFuture<Packet>();
      other.takeJobs(
          queue,
          1,
          (order, receipt) -> {
            receipt.settle(true);
            taken.complete(order);
          });
      inbox = ((Packet.Order) taken.get()).inbox();
    }
    admin.createChannel().queueDelete(inbox);
    try (Worker unused = worker()) {
      assertAnswered("lost", report);
    }
  }

  @Test
  void aConsumerComesBackAfterAChannelError() throws Exception {
    Future<JobResult> report = submit("job");
    try (Broker other = connect()) {
      var deliveries = new LinkedBlockingQueue<Broker.Receipt>();
      other.takeJobs(queue, 1, (order, receipt) -> deliveries.add(receipt));
      Broker.Receipt first = deliveries.take();
      new Broker.Receipt(first.channel(), first.tag() + 1).settle(true);
      deliveries.take();
    }
    holding = false;
    try (Worker unused = worker()) {
      assertAnswered("job", report);
    }
  }
}
