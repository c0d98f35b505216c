package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.doctor.Doctor;
import campjudge.doctor.Finding;
import campjudge.report.terminal.DoctorReport;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
    description = "Prove that the sandbox and the toolchains work here.",
    footer = {"", "Example:", "  judge doctor --jdk /usr/lib/jvm/default-java"})
public final class DoctorCommand extends HarnessCommand {
  @Override
  int run(Harness harness, Console console) throws InterruptedException {
    List<Finding> findings = new Doctor(harness.host, harness.languages, harness.grader).examine();
    if (json) {
      DoctorReport.printJson(console.out(), findings);
    } else {
      DoctorReport.print(console.out(), console.outTerminal(), findings);
    }
    return findings.stream().anyMatch(finding -> finding.state() == Finding.State.FAILED)
        ? ExitStatus.JUDGE_FAULT
        : ExitStatus.OK;
  }

  @Override
  Harness open() throws IOException {
    // A cached program would prove nothing about the compiler.
    machine.noCache = true;
    return super.open();
  }
}
