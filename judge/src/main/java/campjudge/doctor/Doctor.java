package campjudge.doctor;

import campjudge.doctor.Finding.State;
import campjudge.execute.Faults;
import campjudge.grade.Grader;
import campjudge.grade.ProgramRun;
import campjudge.grade.Verdict;
import campjudge.language.Host;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.MissingToolchainException;
import campjudge.language.java.JavaLanguage;
import campjudge.message.JudgeException;
import campjudge.message.Message;
import campjudge.sandbox.Access;
import campjudge.sandbox.ChosenSandbox;
import campjudge.sandbox.Command;
import campjudge.sandbox.Endpoint;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import campjudge.store.Memo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Proves the sandbox and the toolchains by running them. */
public final class Doctor {
  private static final KillLimits GENEROUS =
      new KillLimits(30_000, 60_000, 256 << 20, 8 << 20, 1 << 20);
  private static final KillLimits SHORT = new KillLimits(100, 60_000, 256 << 20, 8 << 20, 1 << 20);
  private static final int ALLOWED = 10;
  private static final int DENIED = 11;

  private final Host host;
  private final Languages languages;
  private final Grader grader;

  public Doctor(Host host, Languages languages, Grader grader) {
    this.host = host;
    this.languages = languages;
    this.grader = grader;
  }

  public List<Finding> examine() throws InterruptedException {
    Finding sandbox = attempt("sandbox", this::sandbox);
    List<Finding> findings = new ArrayList<>(List.of(sandbox));
    if (sandbox.state() != State.FAILED) {
      for (Language language : languages.all()) {
        if (!language.extensions().isEmpty()) {
          findings.add(attempt(language.name(), () -> toolchain(language)));
        }
      }
    }
    return findings;
  }

  /** For a worker, which would turn every job that it cannot run into a judge error. */
  public Fitness fitness() throws IOException, InterruptedException {
    sandbox();
    List<String> proven = new ArrayList<>();
    List<Message> faults = new ArrayList<>();
    for (Language language : languages.all()) {
      try {
        Finding finding = toolchain(language);
        if (finding.state() == State.FAILED) {
          faults.add(finding.detail());
        } else {
          proven.add(language.name());
        }
      } catch (IOException e) {
        faults.add(Faults.reason(e));
      }
    }
    return new Fitness(proven, faults);
  }

  private static Finding attempt(String subject, Memo.Maker<Finding> check)
      throws InterruptedException {
    try {
      return check.make();
    } catch (IOException e) {
      return new Finding(
          subject,
          e instanceof MissingToolchainException ? State.WARNING : State.FAILED,
          Faults.reason(e));
    }
  }

  private Finding sandbox() throws IOException, InterruptedException {
    require(
        shell(GENEROUS, "exit 7").ending().equals(new Outcome.Exited(7)),
        DoctorMessage.NO_SHELL.with());
    require(
        shell(SHORT, "while :; do :; done").ending() == Outcome.Exceeded.CPU,
        DoctorMessage.LOOP_NOT_STOPPED.with());
    if (!host.confined()) {
      return new Finding("sandbox", State.WARNING, DoctorMessage.SANDBOX_OFF.with());
    }
    Path secret = Files.writeString(host.workspace().newPath(), "secret\n");
    requireDenied("true < \"$0\"", secret, DoctorMessage.READ_FILE.with());
    requireDenied("true > \"$0\"", secret, DoctorMessage.WRITE_FILE.with());
    requireDenied("(:)", secret, DoctorMessage.START_PROCESS.with());
    requireDenied("kill -0 $PPID", secret, DoctorMessage.SIGNAL_JUDGE.with());
    var chosen = (ChosenSandbox) host.sandbox();
    String kind = Objects.requireNonNull(chosen.kind()).word();
    Message works = DoctorMessage.SANDBOX_WORKS.with(kind);
    return new Finding(
        "sandbox",
        State.OK,
        chosen.passedOver().isEmpty()
            ? works
            : DoctorMessage.SANDBOX_INSTEAD.with(works, Message.clauses(chosen.passedOver())));
  }

  /** The probe's status shows that it made its attempt, rather than ending before it. */
  private void requireDenied(String attempt, Path file, Message what)
      throws IOException, InterruptedException {
    Outcome outcome =
        shell(GENEROUS, attempt + " && exit " + ALLOWED + "; exit " + DENIED, file.toString());
    require(
        !outcome.ending().equals(new Outcome.Exited(ALLOWED)), DoctorMessage.NOT_DENIED.with(what));
    // A shell that cannot fork gives up at once.
    if (!outcome.ending().equals(new Outcome.Exited(DENIED)) && outcome.refusal() == null) {
      throw new JudgeException(DoctorMessage.CHECK_UNFINISHED.with(what, outcome.ending()));
    }
  }

  private Outcome shell(KillLimits killLimits, String script, String... arguments)
      throws IOException, InterruptedException {
    List<String> line = new ArrayList<>(List.of("/bin/sh", "-c", script));
    line.addAll(List.of(arguments));
    var access = new Access(Access.Profile.SINGLE_PROCESS, List.of(), List.of());
    return host.sandbox()
        .run(
            new Command(
                line,
                List.of(),
                Path.of("/"),
                Endpoint.NOTHING,
                Endpoint.NOTHING,
                access,
                killLimits));
  }

  private static void require(boolean holds, Message otherwise) throws IOException {
    if (!holds) {
      throw new JudgeException(DoctorMessage.UNSAFE.with(otherwise));
    }
  }

  private Finding toolchain(Language language) throws IOException, InterruptedException {
    String toolchain = language.toolchain().lines().findFirst().orElse("");
    if (language.selfTest().isEmpty()) {
      return new Finding(
          language.name(), State.WARNING, DoctorMessage.NO_SELF_TEST.with(toolchain));
    }
    ProgramRun run = grader.selfTest(language);
    if (run.verdict() != Verdict.AC) {
      return new Finding(
          language.name(),
          State.FAILED,
          DoctorMessage.SELF_TEST_FAILED.with(toolchain, run.reason()));
    }
    if (language instanceof JavaLanguage java && !java.hasLeanRuntime()) {
      return new Finding(
          language.name(), State.WARNING, DoctorMessage.NO_LEAN_RUNTIME.with(toolchain));
    }
    return new Finding(language.name(), State.OK, DoctorMessage.TOOLCHAIN_WORKS.with(toolchain));
  }
}
