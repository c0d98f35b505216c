package campjudge.language.declared;

import campjudge.language.CrashMessage;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.JudgedLimits;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.SourceLine;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program of a declared language. Its limit is on resident memory, all of which may be stack. */
final class DeclaredProgram implements Program {
  /** How its process starts, whatever the limits. */
  record Start(List<String> arguments, List<String> environment, Access access) {}

  private final Declaration.Markers markers;
  private final Start start;
  private final Path folder;
  private final Source source;
  private final Blobs blobs;
  private final boolean linked;
  private final Executable executable;
  private final Message compilerHint;

  DeclaredProgram(Declaration language, Start start, Path folder, Source source, Blobs blobs)
      throws IOException {
    markers = language.markers();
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
        stage.perform(new Launch(command, start.environment(), start.access(), killLimits));
    Execution execution =
        Execution.of(outcome, limits).withErrors(outcome.errors().replace(folder + "/", ""));
    return execution.status() == Status.CRASHED ? explain(execution, outcome) : execution;
  }

  private Execution explain(Execution crash, Outcome outcome) throws IOException {
    String errors = crash.errors().strip();
    String lastLine = errors.substring(errors.lastIndexOf('\n') + 1).strip();
    boolean uncaught = false;
    SourceLine site = null;
    if (!markers.crashSite().isEmpty() && outcome.ending().equals(new Outcome.Exited(1))) {
      for (Matcher frame = Pattern.compile(markers.crashSite()).matcher(errors); frame.find(); ) {
        uncaught = true;
        site = SourceLine.find(source, blobs, frame.group(1), frame.group(2)).orElse(site);
      }
    }
    // The words alone prove nothing: the program must also have ended as its runtime ends it.
    boolean thrown = uncaught || outcome.ending().equals(new Outcome.Signalled("SIGABRT"));
    if (thrown && !markers.outOfMemory().isEmpty() && lastLine.endsWith(markers.outOfMemory())) {
      return crash.explained(
          Status.OUT_OF_MEMORY, CrashMessage.THROWN.with(markers.outOfMemory()), site);
    }
    return uncaught ? crash.thrown(Message.of(lastLine), site, outcome) : crash;
  }
}
