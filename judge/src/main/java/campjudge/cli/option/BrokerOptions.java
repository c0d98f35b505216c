package campjudge.cli.option;

import campjudge.cli.Console;
import campjudge.cluster.Broker;
import campjudge.cluster.BrokerAddress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where to find a cluster. */
public final class BrokerOptions {
  public static final String VARIABLE = "CAMP_JUDGE_BROKER";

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
  public String patience = "60s";

  public boolean isSet() {
    return uri != null && !uri.isBlank();
  }

  public Broker connect(String clientName, Console console) throws IOException {
    return new Broker(
        new BrokerAddress(Objects.requireNonNull(uri), authority), clientName, console::note);
  }
}
