package campjudge.execute;

import campjudge.check.CheckerProtocol;
import campjudge.check.Judgement;
import campjudge.check.Reply;
import campjudge.check.Role;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.java.child.Launcher;
import campjudge.message.Message;
import campjudge.sandbox.Command;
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
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A checker's, an interactor's or a manager's run on one test, with a folder for its feedback. */
final class CheckerRun implements AutoCloseable {
  /** The files of one test, as a checker or an interactor gets them. */
  record TestFiles(Path input, Path answer, Path code) {}

  /** How it ended. */
  record End(Judgement judgement, Execution execution, long endedAtNanos, boolean dismissed) {
    boolean refuses() {
      return judgement instanceof Judgement.Wrong || judgement instanceof Judgement.Failed;
    }

    End accepting() {
      return new End(new Judgement.Accepted(), execution, endedAtNanos, dismissed);
    }
  }

  static final String LOG = "log";

  /** The feedback files that a later pass does not get. */
  private static final List<String> OF_ONE_RUN = List.of(LOG, CheckerProtocol.REPORT);

  /** A manager that writes to a program that has ended must live to give its verdict. */
  private static final List<String> IGNORING_SIGPIPE =
      List.of("/bin/sh", "-c", "trap '' PIPE; exec \"$@\"", "sh");

  private final Host host;
  private final Role role;
  private final @Nullable Path keptFeedback;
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
      Role role,
      CompiledPrograms.Lease lease,
      CheckerProtocol protocol,
      JudgedLimits judgedLimits,
      TestFiles files,
      @Nullable Path keptFeedback) {
    this.host = host;
    this.role = role;
    this.keptFeedback = keptFeedback;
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
    return feedback.resolve(LOG);
  }

  /** What a checker or a manager printed. */
  Path printed() {
    return printed;
  }

  /** Runs a manager, which finds the test on its standard input and in {@code input.txt}. */
  End manage(List<Path> fifos, long waitMs, BooleanSupplier dismissed)
      throws IOException, InterruptedException {
    List<String> arguments = new ArrayList<>(fifos.stream().map(Path::toString).toList());
    arguments.addAll(protocol.arguments());
    List<Path> writable = Stream.concat(Stream.of(feedback), fifos.stream()).toList();
    Program.Stage stage =
        launch -> {
          List<Path> readable = layOut(Map.of("input.txt", files.input()));
          readable.add(Path.of(launch.arguments().get(0)));
          return start(
              prepared(launch, IGNORING_SIGPIPE, waitMs)
                  .command(
                      arguments,
                      feedback,
                      new Endpoint.File(files.input()),
                      new Endpoint.File(printed),
                      readable,
                      writable),
              dismissed);
        };
    return end(lease.program.runOnce(judgedLimits, stage), null);
  }

  private Outcome perform(
      Program.Launch launch, Path output, Endpoint from, Endpoint to, long waitMs)
      throws IOException, InterruptedException {
    List<Path> readable =
        layOut(protocol.filesFor(files.input(), output, files.answer(), files.code()));
    readable.addAll(List.of(files.input(), files.answer(), output));
    opensAreNoted = RunFiles.notesOpens(host, launch);
    List<String> arguments =
        role == Role.INTERACTOR
            ? protocol.interactorArguments(files.input(), output, files.answer(), feedback)
            : protocol.argumentsFor(files.input(), output, files.answer(), feedback);
    return start(
        prepared(launch, List.of(), waitMs)
            .command(arguments, feedback, from, to, readable, List.of(feedback)),
        () -> false);
  }

  /** Makes the feedback folder, with links of these names. Returns the files linked to. */
  private List<Path> layOut(Map<String, Path> links) throws IOException {
    Workspace.delete(feedback);
    Files.createDirectory(feedback);
    if (keptFeedback != null) {
      try (Stream<Path> kept = Files.walk(keptFeedback)) {
        for (Path file : kept.skip(1).toList()) {
          Path name = keptFeedback.relativize(file);
          if (!Files.isSymbolicLink(file) && !OF_ONE_RUN.contains(name.toString())) {
            Files.copy(file, feedback.resolve(name));
          }
        }
      }
    }
    Files.createFile(log());
    for (Map.Entry<String, Path> file : links.entrySet()) {
      Files.createSymbolicLink(feedback.resolve(file.getKey()), file.getValue().toAbsolutePath());
    }
    return new ArrayList<>(links.values());
  }

  private Program.Launch prepared(Program.Launch launch, List<String> prefix, long waitMs) {
    return withWall(
        new Program.Launch(
            Stream.concat(prefix.stream(), launch.arguments().stream()).toList(),
            Stream.concat(launch.environment().stream(), protocol.environment().stream()).toList(),
            launch.access(),
            launch.killLimits()),
        Math.max(launch.killLimits().wallMs(), waitMs));
  }

  private Outcome start(Command command, BooleanSupplier dismissed)
      throws IOException, InterruptedException {
    last = host.sandbox().run(command, dismissed);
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
                new Reply(
                    status, Reply.startOf(printed).orElse(""), errors, feedback, judged, role))
            : new Judgement.Failed(failure().with(causeOf(execution)));
    return new End(
        judgement,
        execution,
        outcome.endedAtNanos(),
        outcome.ending() instanceof Outcome.Dismissed);
  }

  private RunMessage failure() {
    return switch (role) {
      case CHECKER -> RunMessage.CHECKER_FAILED;
      case INTERACTOR -> RunMessage.INTERACTOR_FAILED;
      case MANAGER -> RunMessage.MANAGER_FAILED;
    };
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
    if (keptFeedback != null && Files.exists(feedback)) {
      Workspace.delete(keptFeedback);
      Files.move(feedback, keptFeedback);
    }
    Workspace.delete(feedback);
  }

  static Program.Launch withWall(Program.Launch launch, long wallMs) {
    KillLimits own = launch.killLimits();
    return new Program.Launch(
        launch.arguments(),
        launch.environment(),
        launch.access(),
        new KillLimits(
            own.cpuMs(),
            wallMs,
            own.memoryBytes(),
            own.stackBytes(),
            own.outputBytes(),
            own.extra()));
  }
}
