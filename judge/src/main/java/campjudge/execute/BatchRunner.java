package campjudge.execute;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import campjudge.check.CheckMessage;
import campjudge.check.Judgement;
import campjudge.language.Execution;
import campjudge.language.Execution.Status;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.problem.Checker;
import campjudge.problem.TestCase;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs a program on an input, and then checks or keeps its output. */
record BatchRunner(Blobs blobs, OutputChecker checker, RunFiles files, Task.Run task) {
  private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^\\h*(//|#(?!\\h*define)).*");

  static Check.Judged check(TestCase test, Hash answer, Runner.Staging staging)
      throws IOException, InterruptedException {
    if (!(test.checker() instanceof Checker.External external)) {
      return new Check.Compare(answer, (Checker.BuiltIn) test.checker());
    }
    List<Source> programs = new ArrayList<>();
    for (Tool program : external.programs()) {
      programs.add(staging.sourceOf(program));
    }
    return new Check.RunCheckers(
        answer,
        programs,
        staging.protocolOf(
            programs.get(0),
            external.protocol(),
            external.arguments(),
            external.environment(),
            test));
  }

  static Check.@Nullable Judged checkIfAny(TestCase test, Hash answer, Runner.Staging staging)
      throws IOException, InterruptedException {
    return test.checker() instanceof Checker.None ? null : check(test, answer, staging);
  }

  JobResult.Ran run(Program program) throws IOException, InterruptedException {
    Execution execution = program.run(task.judgedLimits(), files::perform);
    if (execution.status() != Status.FINISHED) {
      JobResult.Ran failed = failure(execution);
      return task.check() instanceof Check.KeepAnyOutput
              && files.missingOutput() == null
              && files.takeToken()
          ? new JobResult.Ran(failed.execution(), failed.judgement(), blobs.adopt(files.output()))
          : failed;
    }
    Message missing = files.missingOutput();
    if (missing != null) {
      return new JobResult.Ran(execution, new Judgement.Wrong(missing, null), null);
    }
    if (!files.takeToken()) {
      return new JobResult.Ran(
          execution, new Judgement.Wrong(CheckMessage.NO_TOKEN.with(), null), null);
    }
    return task.check() instanceof Check.Judged check
        ? new JobResult.Ran(execution, checker.judge(check, task, files.output()), null)
        : new JobResult.Ran(execution, null, blobs.adopt(files.output()));
  }

  /**
   * A program that forgot its files fails on an empty standard input. One that names its input file
   * may instead have failed before it could open it, so its failure stands.
   */
  private JobResult.Ran failure(Execution execution) throws IOException {
    String input = task.workingFolder().inputFile();
    String output = task.workingFolder().outputFile();
    if (input == null
        || output == null
        || execution.status() == Status.STALLED
        || files.openedAny()
        || files.missingOutput() == null) {
      return new JobResult.Ran(execution, null, null);
    }
    return sourceNames(input)
        ? new JobResult.Ran(
            files.opensAreNoted()
                ? execution.hinting(RunMessage.INPUT_NOT_OPENED.with(input))
                : execution,
            null,
            null)
        : new JobResult.Ran(
            execution,
            new Judgement.Wrong(RunMessage.USED_STREAMS.with(output, input), null),
            null);
  }

  /** Looks only for the end of the name, since programs often build it from parts. */
  private boolean sourceNames(String file) throws IOException {
    String end = file.substring(Math.max(0, file.lastIndexOf('.')));
    for (Source.Part part : task.source().files()) {
      String code =
          COMMENT_LINE.matcher(new String(blobs.read(part.content()), ISO_8859_1)).replaceAll("");
      if (code.contains(end + '"') || code.contains(end + "'")) {
        return true;
      }
    }
    return false;
  }
}
