package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.check.Comparison;
import campjudge.check.Judgement;
import campjudge.check.Reply;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.java.child.Launcher;
import campjudge.problem.ToolLimits;
import campjudge.sandbox.Access;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges outputs, by comparing them or by running the problem's programs in the sandbox. */
final class OutputChecker {
  private static final long LEAST_TIME_MS = 10_000;

  /** A checker or an interactor that has ended. */
  record CheckerEnd(Judgement judgement, Execution execution, long endedAtNanos) {}

  private final Host host;
  private final CompiledPrograms programs;

  OutputChecker(Host host, CompiledPrograms programs) {
    this.host = host;
    this.programs = programs;
  }

  /** The files of one test, as a checker or an interactor gets them. */
  private record TestFiles(Path input, Path answer, Path code) {}

  Judgement judge(Check check, Task.Run task, Path output)
      throws IOException, InterruptedException {
    return judge(
        check,
        task,
        host.blobs().path(task.input()),
        host.blobs().path(check.answers().get(0)),
        output);
  }

  Judgement judge(Check check, Task.Run task, Path input, Path answer, Path output)
      throws IOException, InterruptedException {
    if (check instanceof Check.Compare compare) {
      return Comparison.compare(compare.rule(), output, answer);
    }
    Check.RunCheckers ask = (Check.RunCheckers) check;
    var files = new TestFiles(input, answer, codeOf(task));
    Judgement judgement = new Judgement.Accepted();
    for (Source source : ask.programs()) {
      try (CheckerRun checkerRun =
          checkerRun("checker", source, ask.terms(), task.judgedLimits(), files)) {
        Judgement next = checkerRun.check(output).judgement();
        if (next instanceof Judgement.Wrong || next instanceof Judgement.Failed) {
          return next;
        }
        judgement = next instanceof Judgement.Points ? next : judgement;
      }
    }
    return judgement;
  }

  /**
   * The report's execution is that of the checker or the interactor itself. It has no judgement if
   * a checker accepted without opening its files or saying anything.
   */
  JobResult probe(Task.Probe probe) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(host.workspace().newPath());
    try {
      // The sandbox notes the opening of files with such names.
      Path output = Files.copy(host.blobs().path(probe.output()), folder.resolve("test.out"));
      var files =
          new TestFiles(
              Files.copy(host.blobs().path(probe.input()), folder.resolve("test.in")),
              Files.copy(host.blobs().path(probe.answer()), folder.resolve("test.ans")),
              output);
      String role = probe.interactive() ? "interactor" : "checker";
      try (CheckerRun checkerRun =
          checkerRun(role, probe.source(), probe.terms(), probe.judged(), files)) {
        CheckerEnd checkerEnd =
            probe.interactive()
                ? checkerRun.interact(new Endpoint.File(output), Endpoint.NOTHING, 0)
                : checkerRun.check(output);
        boolean unchecked =
            !probe.interactive()
                && checkerEnd.judgement() instanceof Judgement.Accepted
                && checkerRun.didNothing();
        return new JobResult.Ran(
            checkerEnd.execution(), unchecked ? null : checkerEnd.judgement(), null);
      }
    } finally {
      Workspace.delete(folder);
    }
  }

  CheckerRun interactor(Check.Interact talk, Task.Run task)
      throws IOException, InterruptedException {
    var files =
        new TestFiles(
            host.blobs().path(task.input()), host.blobs().path(talk.answer()), codeOf(task));
    return checkerRun("interactor", talk.interactor(), talk.terms(), task.judgedLimits(), files);
  }

  private Path codeOf(Task.Run task) {
    return host.blobs().path(task.source().files().get(0).content());
  }

  private CheckerRun checkerRun(
      String role, Source source, CheckerProtocol terms, JudgedLimits judged, TestFiles files)
      throws IOException, InterruptedException {
    CompiledPrograms.Lease lease;
    try {
      lease = programs.borrow(source);
    } catch (CompiledPrograms.Uncompilable e) {
      String error =
          String.valueOf(e.getMessage())
              .lines()
              .filter(line -> line.contains("rror"))
              .findFirst()
              .orElse(e.getMessage());
      throw new IOException("the problem's " + role + " does not compile: " + error, e);
    }
    ToolLimits stated = terms.limits();
    var judgedLimits =
        new JudgedLimits(
            Objects.requireNonNullElse(
                stated.timeMs(), Math.max(LEAST_TIME_MS, 5 * judged.timeMs())),
            Objects.requireNonNullElse(stated.memoryBytes(), JudgedLimits.TOOL.memoryBytes()),
            Objects.requireNonNullElse(stated.outputBytes(), JudgedLimits.TOOL.outputBytes()));
    return new CheckerRun(role, lease, terms, judgedLimits, files);
  }

  /** One program's turn at one test, with a folder for its feedback. */
  final class CheckerRun implements AutoCloseable {
    private final String role;
    private final CompiledPrograms.Lease lease;
    private final CheckerProtocol terms;
    private final JudgedLimits judgedLimits;
    private final TestFiles files;
    private final Path feedback = host.workspace().newPath();
    private final Path printed = host.workspace().newPath();
    private @Nullable Outcome last;
    private boolean opensAreNoted;

    private CheckerRun(
        String role,
        CompiledPrograms.Lease lease,
        CheckerProtocol terms,
        JudgedLimits judgedLimits,
        TestFiles files) {
      this.role = role;
      this.lease = lease;
      this.terms = terms;
      this.judgedLimits = judgedLimits;
      this.files = files;
    }

    private boolean didNothing() throws IOException {
      Outcome outcome = Objects.requireNonNull(last);
      return opensAreNoted
          && outcome.opened().isEmpty()
          && outcome.errors().replace(Launcher.STARTED, "").isEmpty()
          && Files.size(printed) == 0;
    }

    long timeMs() {
      return judgedLimits.timeMs();
    }

    CheckerEnd check(Path output) throws IOException, InterruptedException {
      return checkerEnd(
          lease.program.run(
              judgedLimits,
              launch ->
                  perform(
                      launch, output, new Endpoint.File(output), new Endpoint.File(printed), 0)),
          output);
    }

    /**
     * @param waitMs how long the other side may keep it waiting
     */
    CheckerEnd interact(Endpoint from, Endpoint to, long waitMs)
        throws IOException, InterruptedException {
      return checkerEnd(
          lease.program.runOnce(judgedLimits, launch -> perform(launch, log(), from, to, waitMs)),
          null);
    }

    /** What a testlib interactor writes for the checker. */
    Path log() {
      return feedback.resolve("log");
    }

    private Outcome perform(
        Program.Launch launch, Path output, Endpoint from, Endpoint to, long waitMs)
        throws IOException, InterruptedException {
      Workspace.delete(feedback);
      Files.createDirectory(feedback);
      Files.createFile(log());
      List<Path> readable = new ArrayList<>(List.of(files.input(), files.answer(), output));
      for (Map.Entry<String, Path> file :
          terms.filesFor(files.input(), output, files.answer(), files.code()).entrySet()) {
        Files.createSymbolicLink(feedback.resolve(file.getKey()), file.getValue().toAbsolutePath());
        readable.add(file.getValue());
      }
      opensAreNoted = host.confined() && launch.access().profile() != Access.Profile.PROCESS_TREE;
      KillLimits own = launch.killLimits();
      var prepared =
          new Program.Launch(
              launch.arguments(),
              Stream.concat(launch.environment().stream(), terms.environment().stream()).toList(),
              launch.access(),
              withWall(own, Math.max(own.wallMs(), waitMs)));
      List<String> arguments = terms.argumentsFor(files.input(), output, files.answer(), feedback);
      last =
          host.sandbox()
              .run(prepared.command(arguments, feedback, from, to, readable, List.of(feedback)));
      Host.requireSpace(feedback);
      return last;
    }

    private CheckerEnd checkerEnd(Execution execution, @Nullable Path judged) throws IOException {
      Outcome outcome = Objects.requireNonNull(last);
      String errors = outcome.errors().replace(Launcher.STARTED, "");
      Integer status = execution.exitStatus();
      // After a rejection, what looks like a stack trace is echoed text.
      if (outcome.ending() instanceof Outcome.Exited exited && errors.startsWith("wrong ")) {
        status = exited.status();
      }
      Judgement judgement =
          status != null
              ? terms.read(
                  role,
                  new Reply(status, Reply.startOf(printed).orElse(""), errors, feedback, judged))
              : new Judgement.Failed(
                  "the problem's "
                      + role
                      + " failed: "
                      + switch (execution.status()) {
                        case OUT_OF_TIME, IDLE, STALLED -> "it did not finish in time";
                        case OUT_OF_MEMORY -> "it ran out of memory";
                        case TOO_MUCH_OUTPUT -> "it wrote too much";
                        case CRASHED, FINISHED -> execution.cause();
                      });
      return new CheckerEnd(judgement, execution, outcome.endedAtNanos());
    }

    @Override
    public void close() throws IOException {
      lease.close();
      Files.deleteIfExists(printed);
      Workspace.delete(feedback);
    }
  }

  static KillLimits withWall(KillLimits killLimits, long wallMs) {
    return new KillLimits(
        killLimits.cpuMs(),
        wallMs,
        killLimits.memoryBytes(),
        killLimits.stackBytes(),
        killLimits.outputBytes());
  }
}
