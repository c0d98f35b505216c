package campjudge.language.java;

import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.java.child.Launcher;
import campjudge.sandbox.Access;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.KillLimits.ExtraTime;
import campjudge.sandbox.Outcome;
import campjudge.store.Memo;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs a Java program first in a lean JVM: a small image with only the simple JIT, which starts
 * fast but computes slowly. That run counts only if it ends far below the limit. Any other is done
 * again with the full JDK, its stock JIT and javac's stock output. A shared JVM is a lean one that
 * stays for the next run.
 */
final class JavaProgram implements Program {
  private static final long LEAN_CPU_MS = 200;

  private final JavaRuntime runtime;
  private final List<String> flags;
  private final String mainClass;
  private final Memo.Maker<Path> stockCompiler;
  private final Memo<Path> stockClasses = new Memo<>();
  private final CrashReader crashes;
  private final RepeatedRuns repeated;
  private final boolean portable;

  /** Null once the program has proved too heavy for the lean JVM. */
  private volatile @Nullable Path leanClasses;

  JavaProgram(
      JavaRuntime runtime,
      List<String> flags,
      String mainClass,
      @Nullable Path leanClasses,
      Memo.Maker<Path> stockCompiler,
      CrashReader crashes,
      RepeatedRuns repeated) {
    this.repeated = repeated;
    portable = leanClasses != null;
    this.runtime = runtime;
    this.flags = flags;
    this.mainClass = mainClass;
    this.leanClasses = leanClasses;
    this.stockCompiler = stockCompiler;
    this.crashes = crashes;
  }

  @Override
  public Execution run(JudgedLimits limits, Stage stage) throws IOException, InterruptedException {
    Path classes = leanClasses;
    JavaRuntime.Jvm lean = classes == null || repeated.provedHeavy() ? null : runtime.lean();
    if (classes != null && lean != null) {
      Outcome outcome =
          stage.perform(
              launch(lean, JvmOptions.LEAN, classes, limits, shortMs(limits), ExtraTime.NONE));
      if (CrashReader.started(outcome) && !CrashReader.mayBlameRuntime(outcome)) {
        Execution execution = read(outcome, limits);
        if (execution.status() != Status.OUT_OF_TIME
            && execution.status() != Status.OUT_OF_MEMORY) {
          return execution;
        }
      }
      leanClasses = null;
    }
    return runOnce(limits, stage);
  }

  @Override
  public Execution runOnce(JudgedLimits limits, Stage stage)
      throws IOException, InterruptedException {
    Path classes = stockClasses.get(stockCompiler);
    ExtraTime extra = JvmOptions.unwinding(limits.memoryBytes());
    Launch stock = launch(runtime.stock(), List.of(), classes, limits, limits.nearMissMs(), extra);
    return read(stage.perform(stock), limits);
  }

  @Override
  public void prepare() throws IOException, InterruptedException {
    stockClasses.get(stockCompiler);
  }

  private static long shortMs(JudgedLimits limits) {
    return Math.min(LEAN_CPU_MS, limits.timeMs() / 4);
  }

  @Override
  public Optional<Execution> runShared(Case test) throws IOException, InterruptedException {
    JavaRuntime.Jvm lean =
        leanClasses != null && repeated.mayRunTests() && JvmOptions.allowSharing(flags)
            ? runtime.lean()
            : null;
    long memoryBytes = Math.min(test.limits().memoryBytes(), SharedJvm.USUAL_MEMORY_BYTES);
    return lean == null
        ? Optional.empty()
        : repeated.runTest(
            SharedJvm.launch(lean, flags, memoryBytes), test, shortMs(test.limits()));
  }

  @Override
  public void sharedRunWasRejected() {
    repeated.countWasted();
  }

  @Override
  public Optional<Execution> runInSearch(Case input) throws IOException, InterruptedException {
    JavaRuntime.Jvm lean = portable ? runtime.lean() : null;
    JavaRuntime.Jvm jvm = lean != null ? lean : runtime.forTools();
    return repeated.runInSearch(SharedJvm.launch(jvm, flags, input.limits().memoryBytes()), input);
  }

  private Launch launch(
      JavaRuntime.Jvm jvm,
      List<String> options,
      Path classes,
      JudgedLimits limits,
      long cpuMs,
      ExtraTime extra) {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(JvmOptions.memory(limits.memoryBytes()));
    arguments.addAll(flags);
    arguments.addAll(options);
    arguments.addAll(
        List.of("-cp", jvm.classPath() + ":" + classes, Launcher.class.getName(), mainClass));
    List<Path> readable = new ArrayList<>(jvm.readable());
    readable.add(classes);
    var killLimits =
        new KillLimits(
            cpuMs,
            limits.wallMs(),
            JvmOptions.residentBytes(limits.memoryBytes()),
            JvmOptions.NATIVE_STACK_BYTES,
            limits.outputBytes(),
            extra);
    var access = new Access(Access.Profile.SINGLE_PROCESS, readable, List.of());
    return new Launch(arguments, List.of(), access, killLimits);
  }

  private Execution read(Outcome outcome, JudgedLimits limits) throws IOException {
    if (!outcome.succeeded()) {
      runtime.requireIntact();
    }
    return crashes.read(outcome, limits);
  }
}
