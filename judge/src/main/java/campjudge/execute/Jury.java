package campjudge.execute;

import campjudge.check.Comparison;
import campjudge.check.Judgement;
import campjudge.check.Terms;
import campjudge.language.Allowance;
import campjudge.language.Execution;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.java.child.Launcher;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.Outcome;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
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

  Judgement judge(Check check, Task.Run task, Path output)
      throws IOException, InterruptedException {
    return judge(
        check,
        task.allowance(),
        host.blobs().path(task.input()),
        host.blobs().path(check.answers().get(0)),
        output);
  }

  Judgement judge(Check check, Allowance allowance, Path input, Path answer, Path output)
      throws IOException, InterruptedException {
    if (check instanceof Check.Compare compare) {
      return Comparison.compare(compare.rule(), output, answer);
    }
    Check.Ask ask = (Check.Ask) check;
    Judgement judgement = new Judgement.Accepted();
    for (Source source : ask.programs()) {
      try (Hearing hearing = hearing("checker", source, ask.terms(), allowance, input, answer)) {
        Judgement next = hearing.check(output).judgement();
        if (next instanceof Judgement.Wrong || next instanceof Judgement.Failed) {
          return next;
        }
        judgement = next instanceof Judgement.Points ? next : judgement;
      }
    }
    return judgement;
  }

  Hearing hearing(String role, Source source, Terms terms, Task.Run task, Hash answer)
      throws IOException, InterruptedException {
    return hearing(
        role,
        source,
        terms,
        task.allowance(),
        host.blobs().path(task.input()),
        host.blobs().path(answer));
  }

  private Hearing hearing(
      String role, Source source, Terms terms, Allowance judged, Path input, Path answer)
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
    var allowance =
        new Allowance(
            Math.max(LEAST_TIME_MS, 5 * judged.timeMs()),
            Allowance.TOOL.memoryBytes(),
            Allowance.TOOL.outputBytes());
    return new Hearing(role, loan, terms, allowance, input, answer, host.workspace().newPath());
  }

  /** One program's turn at one test, with a folder for its feedback. */
  final class Hearing implements AutoCloseable {
    private final String role;
    private final Programs.Loan loan;
    private final Terms terms;
    private final Allowance allowance;
    private final Path input;
    private final Path answer;
    private final Path feedback;
    private @Nullable Outcome last;

    private Hearing(
        String role,
        Programs.Loan loan,
        Terms terms,
        Allowance allowance,
        Path input,
        Path answer,
        Path feedback) {
      this.role = role;
      this.loan = loan;
      this.terms = terms;
      this.allowance = allowance;
      this.input = input;
      this.answer = answer;
      this.feedback = feedback;
    }

    Heard check(Path output) throws IOException, InterruptedException {
      return heard(
          loan.program.run(
              allowance,
              launch ->
                  perform(launch, output, new Endpoint.File(output), new Endpoint.WithErrors())));
    }

    Heard interact(Endpoint from, Endpoint to) throws IOException, InterruptedException {
      return heard(loan.program.runOnce(allowance, launch -> perform(launch, log(), from, to)));
    }

    /** What a testlib interactor writes for the checker. */
    Path log() {
      return feedback.resolve("log");
    }

    private Outcome perform(Program.Launch launch, Path output, Endpoint from, Endpoint to)
        throws IOException, InterruptedException {
      Workspace.delete(feedback);
      Files.createDirectory(feedback);
      Files.createFile(log());
      List<String> arguments = terms.argumentsFor(input, output, answer, feedback);
      last =
          host.sandbox()
              .run(
                  launch.command(
                      arguments,
                      feedback,
                      from,
                      to,
                      List.of(input, answer, output),
                      List.of(feedback)));
      Host.requireSpace(feedback);
      return last;
    }

    private Heard heard(Execution execution) throws IOException {
      Outcome outcome = Objects.requireNonNull(last);
      Integer status = execution.exitStatus();
      Judgement judgement =
          status != null
              ? terms.read(role, status, outcome.errors().replace(Launcher.STARTED, ""), feedback)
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
      Workspace.delete(feedback);
    }
  }
}
