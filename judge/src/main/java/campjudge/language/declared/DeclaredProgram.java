package campjudge.language.declared;

import campjudge.language.Allowance;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.language.SourceLine;
import campjudge.sandbox.Access;
import campjudge.sandbox.Budget;
import campjudge.sandbox.Outcome;
import campjudge.store.Blobs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program of a declared language. Its limit is on resident memory, all of which may be stack. */
record DeclaredProgram(
    Declaration language,
    List<String> arguments,
    Path folder,
    List<Path> toolchain,
    Source source,
    Blobs blobs)
    implements Program {
  @Override
  public Execution run(Allowance allowance, Stage stage) throws IOException, InterruptedException {
    List<Path> readable = new ArrayList<>(toolchain);
    readable.add(folder);
    var access =
        new Access(
            language.forks() ? Access.Profile.PROCESS_TREE : Access.Profile.SINGLE_PROCESS,
            readable,
            List.of());
    var budget =
        new Budget(
            allowance.nearMissMs(),
            allowance.wallMs(),
            allowance.memoryBytes(),
            allowance.memoryBytes(),
            allowance.outputBytes());
    Outcome outcome = stage.perform(new Launch(arguments, language.environment(), access, budget));
    Execution execution =
        Execution.of(outcome, allowance).withErrors(outcome.errors().replace(folder + "/", ""));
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
    if (!language.outOfMemory().isEmpty() && lastLine.endsWith(language.outOfMemory())) {
      return crash.explained(Status.OUT_OF_MEMORY, language.outOfMemory(), site);
    }
    if (!uncaught) {
      return crash;
    }
    String where = site == null ? "" : " at " + site.file() + ":" + site.number();
    return crash.explained(Status.CRASHED, lastLine + where + Execution.refusalNote(outcome), site);
  }
}
