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
 * Runs a Java program in one of two ways. The lean way starts fast but computes slowly, so it
 * counts only for a run that ends far below the limit. Any other is done again, in a fresh process,
 * with the full JDK, its stock JIT and javac's stock output.
 */
final class JavaProgram implements Program {
  private static final long LEAN_CPU_MS = 200;

  private final JavaRuntime runtime;
  private final List<String> flags;
  private final String mainClass;
  private final Memo.Maker<Path> stockCompiler;
  private final Memo<Path> stockClasses = new Memo<>();
  private final CrashReader crashes;

  /** Null once the program has proved too heavy for the lean way. */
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
  public Execution run(JudgedLimits judgedLimits, Stage stage)
      throws IOException, InterruptedException {
    Path classes = leanClasses;
    JavaRuntime.Jvm lean = classes == null ? null : runtime.lean();
    if (classes != null && lean != null) {
      long cpuMs = Math.min(LEAN_CPU_MS, judgedLimits.timeMs() / 4);
      Outcome outcome = stage.perform(launch(lean, JvmOptions.LEAN, classes, judgedLimits, cpuMs));
      if (CrashReader.started(outcome) && !CrashReader.mayBlameRuntime(outcome)) {
        Execution execution = read(outcome, judgedLimits);
        if (execution.status() != Status.OUT_OF_TIME
            && execution.status() != Status.OUT_OF_MEMORY) {
          return execution;
        }
      }
      leanClasses = null;
    }
    return runOnce(judgedLimits, stage);
  }

  @Override
  public Execution runOnce(JudgedLimits judgedLimits, Stage stage)
      throws IOException, InterruptedException {
    Launch stock =
        launch(
            runtime.stock(),
            List.of(),
            stockClasses.get(stockCompiler),
            judgedLimits,
            judgedLimits.nearMissMs());
    return read(stage.perform(stock), judgedLimits);
  }

  @Override
  public void prepare() throws IOException, InterruptedException {
    stockClasses.get(stockCompiler);
  }

  /** Its classes are thrown away after each input, so the optimising JIT would work in vain. */
  @Override
  public Optional<WarmProcess> warm(Host host, JudgedLimits judgedLimits)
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
    Launch launch =
        launch(
            jvm,
            rest,
            classes,
            judgedLimits,
            LongLivedChild.FOR_EVER_MS,
            LongLivedChild.FOR_EVER_MS);
    return Optional.of(new WarmJvm(host, launch, judgedLimits.timeMs()));
  }

  private Launch launch(
      JavaRuntime.Jvm jvm,
      List<String> options,
      Path classes,
      JudgedLimits judgedLimits,
      long cpuMs) {
    List<String> rest = new ArrayList<>(options);
    rest.addAll(
        List.of("-cp", jvm.classPath() + ":" + classes, Launcher.class.getName(), mainClass));
    return launch(jvm, rest, classes, judgedLimits, cpuMs, judgedLimits.wallMs());
  }

  private Launch launch(
      JavaRuntime.Jvm jvm,
      List<String> rest,
      Path classes,
      JudgedLimits judgedLimits,
      long cpuMs,
      long wallMs) {
    List<String> arguments = new ArrayList<>(jvm.arguments());
    arguments.addAll(JvmOptions.memory(judgedLimits.memoryBytes()));
    arguments.addAll(flags);
    arguments.addAll(rest);
    List<Path> readable = new ArrayList<>(jvm.readable());
    readable.add(classes);
    var killLimits =
        new KillLimits(
            cpuMs,
            wallMs,
            JvmOptions.residentBytes(judgedLimits.memoryBytes()),
            JvmOptions.NATIVE_STACK_BYTES,
            judgedLimits.outputBytes());
    return new Launch(
        arguments,
        List.of(),
        new Access(Access.Profile.SINGLE_PROCESS, readable, List.of()),
        killLimits);
  }

  private Execution read(Outcome outcome, JudgedLimits judgedLimits) throws IOException {
    if (!outcome.succeeded()) {
      runtime.requireIntact();
    }
    return crashes.read(outcome, judgedLimits);
  }
}
