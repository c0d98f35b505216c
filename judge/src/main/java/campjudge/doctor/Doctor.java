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
import campjudge.sandbox.Access;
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

/** Proves the sandbox and the toolchains by running them. */
public final class Doctor {
  private static final KillLimits BUDGET =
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
    List<String> faults = new ArrayList<>();
    for (Language language : languages.all()) {
      try {
        Finding finding = toolchain(language);
        if (finding.state() == State.FAILED) {
          faults.add(finding.detail());
        } else {
          proven.add(language.name());
        }
      } catch (IOException e) {
        faults.add(Faults.describe(e));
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
          Faults.describe(e));
    }
  }

  private Finding sandbox() throws IOException, InterruptedException {
    require(
        shell(BUDGET, "exit 7").ending().equals(new Outcome.Exited(7)),
        "a shell could not run in it");
    require(
        shell(SHORT, "while :; do :; done").ending() == Outcome.Exceeded.CPU,
        "it did not stop an endless loop");
    if (!host.confined()) {
      return new Finding(
          "sandbox",
          State.WARNING,
          "off: limits hold, but programs can do whatever you can; drop --no-sandbox");
    }
    Path secret = Files.writeString(host.workspace().newPath(), "secret\n");
    requireDenied("true < \"$0\"", secret, "read a file");
    requireDenied("true > \"$0\"", secret, "write a file");
    requireDenied("(:)", secret, "start a process");
    requireDenied("kill -0 $PPID", secret, "signal the judge");
    return new Finding(
        "sandbox",
        State.OK,
        "stopped an endless loop, a read, a write, a new process and a signal");
  }

  /** The probe's status shows that it made its attempt, rather than ending before it. */
  private void requireDenied(String attempt, Path file, String what)
      throws IOException, InterruptedException {
    Outcome outcome =
        shell(BUDGET, attempt + " && exit " + ALLOWED + "; exit " + DENIED, file.toString());
    require(!outcome.ending().equals(new Outcome.Exited(ALLOWED)), "it let a program " + what);
    // A shell that cannot fork gives up at once.
    if (!outcome.ending().equals(new Outcome.Exited(DENIED)) && outcome.refusal() == null) {
      throw new IOException(
          "the check that a program cannot "
              + what
              + " did not finish ("
              + outcome.ending()
              + "): stop other work, and try again");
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

  private static void require(boolean holds, String otherwise) throws IOException {
    if (!holds) {
      throw new IOException(
          otherwise + ": do not grade here; use a stock Linux kernel, 5.13 or newer");
    }
  }

  private Finding toolchain(Language language) throws IOException, InterruptedException {
    String toolchain = language.toolchain().lines().findFirst().orElse("");
    if (language.selfTest().isEmpty()) {
      return new Finding(
          language.name(),
          State.WARNING,
          toolchain + " is installed, but not proved: declare a self_test");
    }
    ProgramRun run = grader.selfTest(language);
    if (run.verdict() != Verdict.AC) {
      return new Finding(
          language.name(),
          State.FAILED,
          toolchain + " failed on a correct program: " + run.reason());
    }
    if (language instanceof JavaLanguage java && !java.hasLeanRuntime()) {
      return new Finding(
          language.name(),
          State.WARNING,
          toolchain + " works, but starts slowly because jlink failed: install the JDK's jmods");
    }
    return new Finding(language.name(), State.OK, toolchain + " compiled and ran a program");
  }
}
