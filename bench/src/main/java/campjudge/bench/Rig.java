package campjudge.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The equipment that every benchmark is given. */
record Rig(
    Workspace workspace,
    Judge judge,
    Optional<Judge> otherBuild,
    PlainLoop plainLoop,
    Timing timing) {
  /** Times the judge and the plain loop on right submissions, after an untimed run of each. */
  Timing.Medians race(BareFolder problem, List<Path> submissions)
      throws IOException, InterruptedException {
    warmUp(problem, submissions);
    return timing.alternate(
        Timing.wallTimeOf(() -> judge.grade(problem, submissions).require("AC")),
        Timing.wallTimeOf(() -> plainLoop.grade(problem, submissions)));
  }

  /** Has both sides grade right submissions, so that neither pays for a first use later. */
  void warmUp(BareFolder problem, List<Path> submissions) throws IOException, InterruptedException {
    judge.grade(problem, submissions).require("AC");
    plainLoop.grade(problem, submissions);
  }

  /** Times a command that must succeed, after an untimed run. */
  Duration time(List<String> arguments) throws IOException, InterruptedException {
    judge.succeed(arguments);
    return timing.repeat(Timing.wallTimeOf(() -> judge.succeed(arguments)));
  }

  /** Runs a workload that calls the judge's own classes, which the launcher must have built. */
  ProcessBuilder withJudgeClasses(String program, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                plainLoop.jdk().tool("java"),
                "-XX:+UseSerialGC",
                "-cp",
                workspace.program("../../judge/target/quick/judge.jar").toString(),
                workspace.program(program).toString()));
    command.addAll(List.of(arguments));
    return Commands.of(command);
  }
}
