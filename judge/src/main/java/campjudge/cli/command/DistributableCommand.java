package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.Harness;
import campjudge.cli.option.BrokerOptions;
import campjudge.cluster.RemoteExecutor;
import campjudge.problem.BadInputException;
import campjudge.problem.Units;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import picocli.CommandLine.Mixin;

/** A command whose programs can run on a cluster's workers. */
abstract class DistributableCommand extends HarnessCommand {
  private static final int CLUSTER_CORES = 32;

  @Mixin BrokerOptions broker;

  @Override
  void prepare(Harness harness, Console console) throws IOException {
    if (broker.isSet()) {
      if (machine.noSandbox) {
        throw new BadInputException("workers always use the sandbox: drop --no-sandbox");
      }
      var settings =
          new RemoteExecutor.Settings(
              Objects.requireNonNullElse(machine.jobs, CLUSTER_CORES),
              Duration.ofMillis(Units.parseMillis(broker.patience)));
      harness.gradeWith(
          new RemoteExecutor(
              broker.connect("judge", console),
              harness.executor,
              harness.host,
              settings,
              console::note));
    }
  }
}
