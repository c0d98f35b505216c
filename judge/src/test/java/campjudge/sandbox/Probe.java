package campjudge.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Runs {@code probe.c}, which tries one thing and says whether it was allowed. */
record Probe(Path program, Sandbox sandbox, Access access, KillLimits killLimits) {
  /** The build runs these tests under each kind. */
  static final SandboxKind KIND = SandboxKind.named(SandboxKind.usualChoice()).get(0);

  static final long MIB = 1 << 20;
  static final KillLimits AMPLE = new KillLimits(30_000, 60_000, 512 * MIB, 8 * MIB, MIB);

  /** How it ended, and what it printed. */
  record Result(Outcome outcome, String printed) {}

  /** Skips the test class where there is no C compiler. */
  static Probe build(Path folder) throws IOException, InterruptedException {
    Optional<Path> gcc = Sandbox.findTool("gcc");
    assumeTrue(gcc.isPresent(), "the sandbox's probe needs gcc");
    Path program = folder.resolve("probe");
    Run build =
        Run.of(
            new ProcessBuilder(
                gcc.get().toString(),
                "-pthread",
                "-o",
                program.toString(),
                "src/test/resources/sandbox/probe.c"));
    assertEquals(0, build.status(), build.err());
    return of(program);
  }

  static Probe of(Path program) throws IOException {
    return new Probe(
        program,
        KIND.open(program.getParent()),
        new Access(Access.Profile.SINGLE_PROCESS, List.of(), List.of()),
        AMPLE);
  }

  Probe in(Sandbox other) {
    return new Probe(program, other, access, killLimits);
  }

  Probe with(Access other) {
    return new Probe(program, sandbox, other, killLimits);
  }

  Probe with(KillLimits other) {
    return new Probe(program, sandbox, access, other);
  }

  Probe asTree() {
    return with(new Access(Access.Profile.PROCESS_TREE, access.readable(), access.writable()));
  }

  Result run(String what, Object target) throws IOException, InterruptedException {
    Path output = Files.createTempFile(program.getParent(), "output", "");
    Outcome outcome =
        sandbox.run(
            new Command(
                List.of(program.toString(), what, target.toString()),
                List.of(),
                program.getParent(),
                Endpoint.NOTHING,
                new Endpoint.File(output),
                access,
                killLimits));
    return new Result(outcome, Files.readString(output).strip());
  }

  Outcome outcome(String what, Object target) throws IOException, InterruptedException {
    return run(what, target).outcome();
  }

  boolean may(String what, Object target) throws IOException, InterruptedException {
    Result result = run(what, target);
    assertTrue(result.outcome().succeeded(), what + ": " + result);
    return result.printed().equals("allowed");
  }

  /** Stands in for a judge that is about to be killed while it runs a process or a tree. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Probe probe = of(Path.of(arguments[0]));
    if (arguments.length > 1) {
      probe.run(arguments[1], 2);
    } else {
      probe.asTree().run("fork-and-rest", 2);
    }
  }
}
