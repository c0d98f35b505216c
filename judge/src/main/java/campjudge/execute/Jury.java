package campjudge.execute;

import campjudge.check.Comparison;
import campjudge.check.Judgement;
import campjudge.check.Reply;
import campjudge.check.Terms;
import campjudge.language.Allowance;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.java.child.Launcher;
import campjudge.problem.ToolLimits;
import campjudge.sandbox.Access;
import campjudge.sandbox.Budget;
import campjudge.sandbox.Endpoint;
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
final class Jury {
  private static final long LEAST_TIME_MS = 10_000;

  /** A checker or an interactor that has ended. */
  record Heard(Judgement judgement, Execution execution, long endedAtNanos) {}

  private final Host host;
  private final Programs programs;

  Jury(Host host, Programs programs) {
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
    Check.Ask ask = (Check.Ask) check;
    var files = new TestFiles(input, answer, codeOf(task));
    Judgement judgement = new Judgement.Accepted();
    for (Source source : ask.programs()) {
      try (Hearing hearing = hearing("checker", source, ask.terms(), task.allowance(), files)) {
        Judgement next = hearing.check(output).judgement();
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
  Report probe(Task.Probe probe) throws IOException, InterruptedException {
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
      try (Hearing hearing = hearing(role, probe.source(), probe.terms(), probe.judged(), files)) {
        Heard heard =
            probe.interactive()
                ? hearing.interact(new Endpoint.File(output), Endpoint.NOTHING, 0)
                : hearing.check(output);
        boolean unchecked =
            !probe.interactive()
                && heard.judgement() instanceof Judgement.Accepted
                && hearing.didNothing();
        return new Report.Ran(heard.execution(), unchecked ? null : heard.judgement(), null);
      }
    } finally {
      Workspace.delete(folder);
    }
  }

  Hearing interactor(Check.Talk talk, Task.Run task) throws IOException, InterruptedException {
    var files =
        new TestFiles(
            host.blobs().path(task.input()), host.blobs().path(talk.answer()), codeOf(task));
    return hearing("interactor", talk.interactor(), talk.terms(), task.allowance(), files);
  }

  private Path codeOf(Task.Run task) {
    return host.blobs().path(task.source().files().get(0).content());
  }

  private Hearing hearing(
      String role, Source source, Terms terms, Allowance judged, TestFiles files)
      throws IOException, InterruptedException {
    Programs.Loan loan;
    try {
      loan = programs.borrow(source);
    } catch (Programs.Uncompilable e) {
      String error =
          String.valueOf(e.getMessage())
              .lines()
              .filter(line -> line.contains("rror"))
              .findFirst()
              .orElse(e.getMessage());
      throw new IOException("the problem's " + role + " does not compile: " + error, e);
    }
    ToolLimits stated = terms.limits();
    var allowance =
        new Allowance(
            Objects.requireNonNullElse(
                stated.timeMs(), Math.max(LEAST_TIME_MS, 5 * judged.timeMs())),
            Objects.requireNonNullElse(stated.memoryBytes(), Allowance.TOOL.memoryBytes()),
            Objects.requireNonNullElse(stated.outputBytes(), Allowance.TOOL.outputBytes()));
    return new Hearing(role, loan, terms, allowance, files);
  }

  /** One program's turn at one test, with a folder for its feedback. */
  final class Hearing implements AutoCloseable {
    private final String role;
    private final Programs.Loan loan;
    private final Terms terms;
    private final Allowance allowance;
    private final TestFiles files;
    private final Path feedback = host.workspace().newPath();
    private final Path printed = host.workspace().newPath();
    private @Nullable Outcome last;
    private boolean opensAreNoted;

    private Hearing(
        String role, Programs.Loan loan, Terms terms, Allowance allowance, TestFiles files) {
      this.role = role;
      this.loan = loan;
      this.terms = terms;
      this.allowance = allowance;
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
      return allowance.timeMs();
    }

    Heard check(Path output) throws IOException, InterruptedException {
      return heard(
          loan.program.run(
              allowance,
              launch ->
                  perform(
                      launch, output, new Endpoint.File(output), new Endpoint.File(printed), 0)),
          output);
    }

    /**
     * @param waitMs how long the other side may keep it waiting
     */
    Heard interact(Endpoint from, Endpoint to, long waitMs)
        throws IOException, InterruptedException {
      return heard(
          loan.program.runOnce(allowance, launch -> perform(launch, log(), from, to, waitMs)),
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
      Budget own = launch.budget();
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

    private Heard heard(Execution execution, @Nullable Path judged) throws IOException {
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
      return new Heard(judgement, execution, outcome.endedAtNanos());
    }

    @Override
    public void close() throws IOException {
      loan.close();
      Files.deleteIfExists(printed);
      Workspace.delete(feedback);
    }
  }

  static Budget withWall(Budget budget, long wallMs) {
    return new Budget(
        budget.cpuMs(), wallMs, budget.memoryBytes(), budget.stackBytes(), budget.outputBytes());
  }
}
