package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.check.Judgement;
import campjudge.check.Reply;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.java.child.Launcher;
import campjudge.message.Message;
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

/** A checker's or an interactor's run on one test, with a folder for its feedback. */
final class CheckerRun implements AutoCloseable {
  /** The files of one test, as a checker or an interactor gets them. */
  record TestFiles(Path input, Path answer, Path code) {}

  /** How it ended. */
  record End(Judgement judgement, Execution execution, long endedAtNanos) {}

  private final Host host;
  private final boolean interactive;
  private final CompiledPrograms.Lease lease;
  private final CheckerProtocol protocol;
  private final JudgedLimits judgedLimits;
  private final TestFiles files;
  private final Path feedback;
  private final Path printed;
  private @Nullable Outcome last;
  private boolean opensAreNoted;

  CheckerRun(
      Host host,
      boolean interactive,
      CompiledPrograms.Lease lease,
      CheckerProtocol protocol,
      JudgedLimits judgedLimits,
      TestFiles files) {
    this.host = host;
    this.interactive = interactive;
    this.lease = lease;
    this.protocol = protocol;
    this.judgedLimits = judgedLimits;
    this.files = files;
    feedback = host.workspace().newPath();
    printed = host.workspace().newPath();
  }

  boolean didNothing() throws IOException {
    Outcome outcome = Objects.requireNonNull(last);
    return opensAreNoted
        && outcome.opened().isEmpty()
        && outcome.errors().replace(Launcher.STARTED, "").isEmpty()
        && Files.size(printed) == 0;
  }

  long timeMs() {
    return judgedLimits.timeMs();
  }

  End check(Path output) throws IOException, InterruptedException {
    return end(
        lease.program.run(
            judgedLimits,
            launch ->
                perform(launch, output, new Endpoint.File(output), new Endpoint.File(printed), 0)),
        output);
  }

  /**
   * @param waitMs how long the other side may keep it waiting
   */
  End interact(Endpoint from, Endpoint to, long waitMs) throws IOException, InterruptedException {
    return end(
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
        protocol.filesFor(files.input(), output, files.answer(), files.code()).entrySet()) {
      Files.createSymbolicLink(feedback.resolve(file.getKey()), file.getValue().toAbsolutePath());
      readable.add(file.getValue());
    }
    opensAreNoted = RunFiles.notesOpens(host, launch);
    KillLimits own = launch.killLimits();
    var prepared =
        new Program.Launch(
            launch.arguments(),
            Stream.concat(launch.environment().stream(), protocol.environment().stream()).toList(),
            launch.access(),
            withWall(own, Math.max(own.wallMs(), waitMs)));
    List<String> arguments =
        interactive
            ? protocol.interactorArguments(files.input(), output, files.answer(), feedback)
            : protocol.argumentsFor(files.input(), output, files.answer(), feedback);
    last =
        host.sandbox()
            .run(prepared.command(arguments, feedback, from, to, readable, List.of(feedback)));
    Host.requireSpace(feedback);
    return last;
  }

  private End end(Execution execution, @Nullable Path judged) throws IOException {
    Outcome outcome = Objects.requireNonNull(last);
    String errors = outcome.errors().replace(Launcher.STARTED, "");
    Integer status = execution.exitStatus();
    // After a rejection, what looks like a stack trace is echoed text.
    if (outcome.ending() instanceof Outcome.Exited exited && errors.startsWith("wrong ")) {
      status = exited.status();
    }
    Judgement judgement =
        status != null
            ? protocol.read(
                new Reply(status, Reply.startOf(printed).orElse(""), errors, feedback, judged))
            : new Judgement.Failed(
                (interactive ? RunMessage.INTERACTOR_FAILED : RunMessage.CHECKER_FAILED)
                    .with(causeOf(execution)));
    return new End(judgement, execution, outcome.endedAtNanos());
  }

  private static Message causeOf(Execution execution) {
    return switch (execution.status()) {
      case OUT_OF_TIME, IDLE, STALLED -> RunMessage.TOOL_TOO_SLOW.with();
      case OUT_OF_MEMORY -> RunMessage.TOOL_OUT_OF_MEMORY.with();
      case TOO_MUCH_OUTPUT -> RunMessage.TOOL_WROTE_TOO_MUCH.with();
      case CRASHED, FINISHED -> execution.cause();
    };
  }

  @Override
  public void close() throws IOException {
    lease.close();
    Files.deleteIfExists(printed);
    Workspace.delete(feedback);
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
