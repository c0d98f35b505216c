package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.BrokerOptions;
import campjudge.cluster.Worker;
import campjudge.doctor.Doctor;
import campjudge.doctor.Fitness;
import campjudge.practice.watch.CompilerWarmUp;
import campjudge.problem.BadInputException;
import campjudge.report.terminal.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run programs for other judge commands, through a broker.",
    footer = {"", "Example:", "  judge worker --broker amqp://judge:secret@192.0.2.1"})
public final class WorkerCommand extends HarnessCommand {
  @Mixin BrokerOptions broker;

  @Option(
      names = "--name",
      description = "How results name this worker (default: its host name and process id).")
  @Nullable String name;

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    if (!broker.isSet() || machine.noSandbox) {
      throw new BadInputException(
          "a worker needs the sandbox, and a broker: give --broker or set "
              + BrokerOptions.VARIABLE);
    }
    String self =
        name != null
            ? name
            : Files.readString(Path.of("/proc/sys/kernel/hostname")).strip()
                + "-"
                + ProcessHandle.current().pid();
    try (var worker =
        new Worker(
            broker.connect(self, console), harness.executor, harness.host, self, console::note)) {
      Fitness fitness = new Doctor(harness.host, harness.languages, harness.grader).fitness();
      fitness.faults().forEach(console::note);
      CompilerWarmUp.warmUp(harness.workshop(true), harness.languages);
      for (String language : fitness.languages()) {
        worker.serve(language);
      }
      console
          .out()
          .println(
              Text.safe(
                  "Worker "
                      + self
                      + " is ready for "
                      + String.join(", ", fitness.languages())
                      + " (Ctrl-C stops)"));
      console.out().flush();
      awaitCtrlC();
      return ExitStatus.OK;
    }
  }
}
