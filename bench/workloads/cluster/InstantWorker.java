import campjudge.check.Judgement;
import campjudge.cluster.*;
import campjudge.execute.*;
import campjudge.language.*;
import campjudge.language.java.JavaLanguage;
import campjudge.message.Message;
import campjudge.sandbox.Usage;
import campjudge.store.*;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;

/** The real worker, but it accepts every test at once instead of running it. */
public class InstantWorker {
  public static void main(String[] args) throws Exception {
    Workspace workspace = Workspace.createIn(Path.of(args[1]));
    Host host = new Host(workspace, new Cache(workspace.newPath(), 1));
    Language java = new JavaLanguage(host, Path.of(System.getProperty("java.home")), List.of(), 1);
    Executor real = new LocalExecutor(host, new Languages(List.of(java)), 1, true);
    Execution finished = new Execution(Execution.Status.FINISHED, 0, new Usage(1, 1, 1L), Message.none(), "");
    Executor instant = new Executor() {
      public Future<JobResult> submit(Job job) {
        return CompletableFuture.completedFuture(
            job.task() instanceof Task.Run ? new JobResult.Ran(finished, new Judgement.Accepted(), null) : new JobResult.Compiled());
      }

      public String environment(Task task) throws IOException, InterruptedException {
        return real.environment(task);
      }

      public int parallelism() {
        return 64;
      }

      public void close() {}
    };
    Broker broker = new Broker(new BrokerAddress(args[0], null), "instant", System.err::println);
    new Worker(broker, instant, host, "instant", System.err::println).serve("java");
    System.out.println("ready");
    Thread.sleep(600_000);
  }
}
