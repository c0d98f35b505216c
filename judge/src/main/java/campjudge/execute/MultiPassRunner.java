package campjudge.execute;

import campjudge.check.Judgement;
import campjudge.language.Host;
import campjudge.language.Program;
import campjudge.problem.Protocol;
import campjudge.problem.TaskKind.MultiPass;
import campjudge.sandbox.Usage;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a program afresh on each input that the problem makes from the pass before. */
record MultiPassRunner(Host host, CompiledPrograms programs, Task.Run task, Check.Passes check) {
  private static final String NEXT_INPUT = "nextpass.in";

  JobResult.Ran run(Program program) throws IOException, InterruptedException {
    Path folder = Files.createDirectory(host.workspace().newPath());
    try {
      return run(program, Files.createDirectory(folder.resolve("feedback")), folder.resolve("in"));
    } finally {
      Workspace.delete(folder);
    }
  }

  private JobResult.Ran run(Program program, Path feedback, Path laterInput)
      throws IOException, InterruptedException {
    boolean polygon = check.style() == MultiPass.Style.POLYGON;
    Path next = feedback.resolve(polygon ? CheckerRun.LOG : NEXT_INPUT);
    List<Usage> usages = new ArrayList<>();
    for (int pass = 1; ; pass++) {
      boolean last = pass == check.passes();
      Path input = pass == 1 ? host.blobs().path(task.input()) : laterInput;
      JobResult.Ran ran =
          Runner.runPass(
              host,
              new OutputChecker(host, programs, input, feedback),
              taskOf(polygon && !last),
              input,
              program);
      usages.add(ran.execution().usage());
      Judgement judgement = ran.judgement();
      if (polygon ? !last : Files.isRegularFile(next)) {
        if (goesOn(judgement) && !last) {
          if (!Files.isRegularFile(next)) {
            Files.createFile(next);
          }
          Files.move(next, laterInput, StandardCopyOption.REPLACE_EXISTING);
          continue;
        }
        if (goesOn(judgement)) {
          judgement = new Judgement.Failed(RunMessage.TOO_MANY_PASSES.with(check.passes()));
        } else if (judgement instanceof Judgement.Wrong && speaksIcpc()) {
          judgement = new Judgement.Failed(RunMessage.REJECTED_WITH_NEXT_PASS.with());
        }
      }
      return new JobResult.Ran(
          Runner.using(ran.execution(), Runner.most(usages)).hinting(RunMessage.IN_PASS.with(pass)),
          judgement,
          null);
    }
  }

  /** Only an ICPC validator gives points by accepting. */
  private boolean goesOn(@Nullable Judgement judgement) {
    return judgement instanceof Judgement.Accepted
        || (judgement instanceof Judgement.Points && speaksIcpc());
  }

  private boolean speaksIcpc() {
    return check.each() instanceof Check.Interact interact
        ? interact.protocol().protocol() == Protocol.ICPC
        : check.each() instanceof Check.RunCheckers checkers
            && checkers.protocol().protocol() == Protocol.ICPC;
  }

  private Task.Run taskOf(boolean withoutChecker) {
    Check.Judged each =
        withoutChecker && check.each() instanceof Check.Interact interact
            ? new Check.Interact(
                interact.answer(), interact.interactor(), interact.protocol(), null)
            : check.each();
    return new Task.Run(
        task.source(),
        task.arguments(),
        task.input(),
        task.judgedLimits(),
        each,
        task.workingFolder());
  }
}
