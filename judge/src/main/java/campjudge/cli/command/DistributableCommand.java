package campjudge.cli.command;

import campjudge.cli.Harness;
import campjudge.cli.option.BrokerOptions;
import campjudge.cli.option.LimitOptions;
import java.io.IOException;
import picocli.CommandLine.Mixin;

/** A command that grades problems, on this machine or on a cluster's workers. */
abstract class DistributableCommand extends HarnessCommand {
  @Mixin BrokerOptions broker;
  @Mixin LimitOptions limits;

  @Override
  Harness open() throws IOException {
    return open(broker, limits.overrides());
  }
}
