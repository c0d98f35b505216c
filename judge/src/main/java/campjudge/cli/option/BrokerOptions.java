package campjudge.cli.option;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cluster.Broker;
import campjudge.cluster.BrokerAddress;
import campjudge.cluster.RemoteExecutor;
import campjudge.execute.Executor;
import campjudge.execute.LocalExecutor;
import campjudge.language.Host;
import campjudge.problem.BadInputException;
import campjudge.problem.Units;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where to find a cluster. */
public final class BrokerOptions {
  public static final String VARIABLE = "CAMP_JUDGE_BROKER";

  private static final int CLUSTER_CORES = 32;

  @Option(
      names = "--broker",
      paramLabel = "URI",
      description =
          "A RabbitMQ broker, amqp://USER:PASSWORD@HOST or amqps://... (default: $"
              + VARIABLE
              + ").")
  @Nullable String uri = System.getenv(VARIABLE);

  @Option(
      names = "--broker-ca",
      paramLabel = "FILE",
      description = "The PEM certificate that vouches for an amqps broker.")
  @Nullable Path authority;

  @Option(
      names = "--broker-wait",
      paramLabel = "TIME",
      description = "How long jobs wait without a broker or a worker (default: 60s).")
  String wait = "60s";

  public boolean isSet() {
    return uri != null && !uri.isBlank();
  }

  /** Sends jobs to the broker's workers. */
  public Executor executor(MachineOptions machine, LocalExecutor local, Host host, Console console)
      throws IOException {
    if (machine.noSandbox) {
      throw new BadInputException(CliMessage.WORKERS_NEED_SANDBOX.with());
    }
    var settings =
        new RemoteExecutor.Settings(
            Objects.requireNonNullElse(machine.jobs, CLUSTER_CORES),
            Duration.ofMillis(Units.parseMillis(wait)));
    return new RemoteExecutor(connect("judge", console), local, host, settings, console::note);
  }

  public Broker connect(String clientName, Console console) throws IOException {
    return new Broker(
        new BrokerAddress(Objects.requireNonNull(uri), authority), clientName, console::note);
  }
}
