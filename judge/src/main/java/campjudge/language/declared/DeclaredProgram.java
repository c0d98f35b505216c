package campjudge.language.declared;

import campjudge.language.CrashMessage;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.sandbox.Access;
import campjudge.sandbox.KillLimits;
import campjudge.sandbox.Outcome;
import campjudge.store.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A program of a declared language. Its limit is on resident memory, all of which may be stack. */
final class DeclaredProgram implements Program {
  /** How its process starts, whatever the limits. */
  record Start(String main, List<String> arguments, List<String> environment, Access access) {}

  private final Declaration language;
  private final Start start;
  private final Path folder;
  private final Source source;
  private final Blobs blobs;
  private final boolean linked;
  private final Executable executable;
  private final Message compilerHint;

  DeclaredProgram(Declaration language, Start start, Path folder, Source source, Blobs blobs)
      throws IOException {
    this.language = language;
    this.start = start;
    this.folder = folder;
    this.source = source;
    this.blobs = blobs;
    linked = !language.makesProgram() || !Files.exists(folder.resolve(DeclaredCompiler.UNLINKED));
    executable =
        Executable.read(folder.resolve(linked ? Placeholders.PROGRAM : DeclaredCompiler.UNLINKED));
    Path hint = folder.resolve(DeclaredCompiler.NO_RETURN);
    compilerHint =
        language.makesProgram() && Files.exists(hint)
            ? CrashMessage.MISSING_RETURN.with(Files.readString(hint))
            : Message.none();
  }

  @Override
  public Execution run(JudgedLimits limits, Stage stage) throws IOException, InterruptedException {
    long bytes = executable.staticBytes();
    if (linked && bytes <= limits.memoryBytes()) {
      return hinted(launch(start.arguments(), limits, stage));
    }

    long machine = Kernel.memoryAndSwapBytes();
    boolean loads = linked && (machine == 0 || bytes <= machine);
    if (loads && !limits.counting().staticData()) {
      return hinted(launch(start.arguments(), limits, stage))
          .noting(CrashMessage.STATIC_DATA_UNTOUCHED.with(size(bytes)));
    }
    // The stage still needs a process: an interactor may be waiting for one.
    return launch(List.of(Toolchain.find("true", "").toString()), limits, stage)
        .explained(
            Status.OUT_OF_MEMORY,
            (loads ? CrashMessage.STATIC_DATA_COUNTS : CrashMessage.STATIC_DATA_TOO_LARGE)
                .with(size(bytes)),
            null);
  }

  private static String size(long bytes) {
    return bytes >= 1e9
        ? String.format(Locale.ROOT, "%.1f GB", bytes / 1e9)
        : String.format(Locale.ROOT, "%.1f MiB", bytes / 1048576.0);
  }

  private Execution hinted(Execution execution) {
    return execution
        .hinting(executable.windowsFormat() ? Execution.WINDOWS_FORMAT : Message.none())
        .hinting(compilerHint);
  }

  private Execution launch(List<String> command, JudgedLimits limits, Stage stage)
      throws IOException, InterruptedException {

    var killLimits =
        new KillLimits(
            limits.nearMissMs(),
            limits.wallMs(),
            limits.memoryBytes(),
            limits.memoryBytes(),
            limits.outputBytes());
    Outcome outcome =
        stage.perform(
            new Launch(
                command,
                Placeholders.withMemory(start.environment(), limits.memoryBytes()),
                start.access(),
                killLimits));
    String errors = language.withOwnName(outcome.errors().replace(folder + "/", ""), start.main());
    Execution execution = Execution.of(outcome, limits).withErrors(errors);
    return execution.status() == Status.CRASHED
        ? new CrashReader(language.markers(), source, blobs).explain(execution, outcome, errors)
        : execution;
  }
}
