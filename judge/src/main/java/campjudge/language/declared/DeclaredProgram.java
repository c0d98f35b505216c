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
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program of a declared language. Its limit is on resident memory, all of which may be stack. */
final class DeclaredProgram implements Program {
  private final Declaration language;
  private final List<String> arguments;
  private final Path folder;
  private final List<Path> toolchain;
  private final Source source;
  private final Blobs blobs;
  private final boolean linked;
  private final Executable executable;
  private final Message compilerHint;

  DeclaredProgram(
      Declaration language,
      List<String> arguments,
      Path folder,
      List<Path> toolchain,
      Source source,
      Blobs blobs)
      throws IOException {
    this.language = language;
    this.arguments = arguments;
    this.folder = folder;
    this.toolchain = toolchain;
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
  public Execution run(JudgedLimits judgedLimits, Stage stage)
      throws IOException, InterruptedException {
    long bytes = executable.staticBytes();
    if (linked && bytes <= judgedLimits.memoryBytes()) {
      return hinted(launch(arguments, judgedLimits, stage));
    }

    long machine = Kernel.memoryAndSwapBytes();
    boolean loads = linked && (machine == 0 || bytes <= machine);
    if (loads && !judgedLimits.counting().staticData()) {
      return hinted(launch(arguments, judgedLimits, stage))
          .noting(CrashMessage.STATIC_DATA_UNTOUCHED.with(size(bytes)));
    }
    // The stage still needs a process: an interactor may be waiting for one.
    return launch(
            List.of(Toolchain.find("true", Declaration.blank("")).toString()), judgedLimits, stage)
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

  private Execution launch(List<String> command, JudgedLimits judgedLimits, Stage stage)
      throws IOException, InterruptedException {
    List<Path> readable = new ArrayList<>(toolchain);
    readable.add(folder);
    var access =
        new Access(
            language.forks() ? Access.Profile.PROCESS_TREE : Access.Profile.SINGLE_PROCESS,
            readable,
            List.of());
    var killLimits =
        new KillLimits(
            judgedLimits.nearMissMs(),
            judgedLimits.wallMs(),
            judgedLimits.memoryBytes(),
            judgedLimits.memoryBytes(),
            judgedLimits.outputBytes());
    Outcome outcome =
        stage.perform(new Launch(command, language.environment(), access, killLimits));
    Execution execution =
        Execution.of(outcome, judgedLimits).withErrors(outcome.errors().replace(folder + "/", ""));
    return execution.status() == Status.CRASHED ? explain(execution, outcome) : execution;
  }

  private Execution explain(Execution crash, Outcome outcome) throws IOException {
    String errors = crash.errors().strip();
    String lastLine = errors.substring(errors.lastIndexOf('\n') + 1).strip();
    boolean uncaught = false;
    SourceLine site = null;
    if (!language.crashSite().isEmpty() && outcome.ending().equals(new Outcome.Exited(1))) {
      for (Matcher frame = Pattern.compile(language.crashSite()).matcher(errors); frame.find(); ) {
        uncaught = true;
        site = SourceLine.find(source, blobs, frame.group(1), frame.group(2)).orElse(site);
      }
    }
    // The words alone prove nothing: the program must also have ended as its runtime ends it.
    boolean thrown = uncaught || outcome.ending().equals(new Outcome.Signalled("SIGABRT"));
    if (thrown && !language.outOfMemory().isEmpty() && lastLine.endsWith(language.outOfMemory())) {
      return crash.explained(
          Status.OUT_OF_MEMORY, CrashMessage.THROWN.with(language.outOfMemory()), site);
    }
    return uncaught ? crash.thrown(Message.of(lastLine), site, outcome) : crash;
  }
}
