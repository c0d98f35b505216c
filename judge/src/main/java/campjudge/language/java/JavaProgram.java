package campjudge.language.java;

import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.WarmProcess;
import campjudge.language.java.child.Launcher;
import campjudge.language.java.child.RepeatServer;
import campjudge.sandbox.Access;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.LongLivedChild;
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
 * again with the full JDK, its stock JIT and javac's stock output.
 */
final class JavaProgram implements Program {
  private static final long LEAN_CPU_MS = 200;

  private final JavaRuntime runtime;
  private final List<String> flags;
  private final String mainClass;
  private final Memo.Maker<Path> stockCompiler;
  private final Memo<Path> stockClasses = new Memo<>();
  private final CrashReader crashes;

  /** Null once the program has proved too heavy for the lean JVM. */
  private volatile @Nullable Path leanClasses;

  JavaProgram(
      JavaRuntime runtime,
      List<String> flags,
      String mainClass,
      @Nullable Path leanClasses,
      Memo.Maker<Path> stockCompiler,
      CrashReader crashes) {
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
    JavaRuntime.Jvm lean = classes == null ? null : runtime.lean();
    if (classes != null && lean != null) {
      long cpuMs = Math.min(LEAN_CPU_MS, limits.timeMs() / 4);
      Outcome outcome = stage.perform(launch(lean, JvmOptions.LEAN, classes, limits, cpuMs));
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
    Launch stock = launch(runtime.stock(), List.of(), classes, limits, limits.nearMissMs());
    return read(stage.perform(stock), limits);
  }

  @Override
  public void prepare() throws IOException, InterruptedException {
    stockClasses.get(stockCompiler);
  }

  /** Its classes are thrown away after each input, so the optimising JIT would work in vain. */
  @Override
  public Optional<WarmProcess> warm(Host host, JudgedLimits limits)
      throws IOException, InterruptedException {
    Path lean = leanClasses;
    Path classes = lean != null ? lean : stockClasses.get(stockCompiler);
    JavaRuntime.Jvm jvm = runtime.forTools();
    List<String> rest =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-XX:-BytecodeVerificationRemote",
            "-cp",
            jvm.classPath().toString(),
            RepeatServer.class.getName(),
            classes.toString(),
            mainClass);
    long forEver = LongLivedChild.FOR_EVER_MS;
    Launch launch = launch(jvm, rest, classes, limits, forEver, forEver);
    return Optional.of(new WarmJvm(host, launch, limits.timeMs()));
  }

  private Launch launch(
      JavaRuntime.Jvm jvm, List<String> options, Path classes, JudgedLimits limits, long cpuMs) {
    List<String> rest = new ArrayList<>(options);
    rest.addAll(
        List.of("-cp", jvm.classPath() + ":" + classes, Launcher.class.getName(), mainClass));
    return launch(jvm, rest, classes, limits, cpuMs, limits.wallMs());
  }

  private Launch launch(
      JavaRuntime.Jvm jvm,
      List<String> rest,
      Path classes,
      JudgedLimits limits,
      long cpuMs,
      long wallMs) {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(JvmOptions.memory(limits.memoryBytes()));
    arguments.addAll(flags);
    arguments.addAll(rest);
    List<Path> readable = new ArrayList<>(jvm.readable());
    readable.add(classes);
    var killLimits =
        new KillLimits(
            cpuMs,
            wallMs,
            JvmOptions.residentBytes(limits.memoryBytes()),
            JvmOptions.NATIVE_STACK_BYTES,
            limits.outputBytes());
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
