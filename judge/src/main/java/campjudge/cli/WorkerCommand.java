package campjudge.cli;

import campjudge.cluster.Worker;
import campjudge.doctor.Doctor;
import campjudge.doctor.Finding;
import campjudge.execute.Faults;
import campjudge.language.Language;
import campjudge.practice.JavaWarmth;
import campjudge.problem.BadInputException;
import campjudge.report.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description = "Run programs for other judge commands, through a broker.",
    footer = {"", "Example:", "  judge worker --broker amqp://judge:secret@192.0.2.1"})
final class WorkerCommand extends HarnessCommand {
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
      List<String> served = provenLanguages(harness, console);
      JavaWarmth.warmUp(harness.workshop(true), harness.languages);
      for (String language : served) {
        worker.serve(language);
      }
      console
          .out()
          .println(
              Text.safe(
                  "Worker "
                      + self
                      + " is ready for "
                      + String.join(", ", served)
                      + " (Ctrl-C stops)"));
      console.out().flush();
      awaitCtrlC();
      return ExitStatus.OK;
    }
  }

  /** A worker that cannot run programs would turn every job that it took into a judge error. */
  private static List<String> provenLanguages(Harness harness, Console console)
      throws IOException, InterruptedException {
    List<Finding> findings = new Doctor(harness.host, harness.languages, harness.grader).examine();
    if (findings.get(0).state() == Finding.State.FAILED) {
      throw new IOException(findings.get(0).detail());
    }
    List<String> proven = new ArrayList<>();
    for (Language language : harness.languages.all()) {
      try {
        language.toolchain();
        Optional<Finding> failed =
            findings.stream()
                .filter(
                    finding ->
                        finding.subject().equals(language.name())
                            && finding.state() == Finding.State.FAILED)
                .findAny();
        failed.ifPresentOrElse(
            finding -> console.note(finding.detail()), () -> proven.add(language.name()));
      } catch (IOException missing) {
        console.note(Faults.describe(missing));
      }
    }
    return proven;
  }
}
