package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.BrokerOptions;
import campjudge.cluster.Worker;
import campjudge.doctor.Doctor;
import campjudge.doctor.Fitness;
import campjudge.message.Message;
import campjudge.practice.watch.CompilerWarmUp;
import campjudge.problem.BadInputException;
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
      throw new BadInputException(CliMessage.WORKER_NEEDS_BROKER.with(BrokerOptions.VARIABLE));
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
      CompilerWarmUp.warmUp(harness.grader, harness.languages);
      for (String language : fitness.languages()) {
        worker.serve(language);
      }
      console.say(CliMessage.WORKER_READY.with(self, Message.list(fitness.languages())));
      awaitCtrlC();
      return ExitStatus.OK;
    }
  }
}
