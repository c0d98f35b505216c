package campjudge.web.camp;

import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.ResultStore;
import campjudge.problem.TestCase;
import campjudge.store.Blobs;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;

/** Outputs are not stored, so the coach gets one by running the submission again. */
public record Reruns(Camp camp) {
  /**
   * How a run ended.
   *
   * @param output for the caller to close; null if there is none
   */
  public record Rerun(ProgramRun run, @Nullable InputStream output) {}

  public Rerun run(Account coach, Attempt attempt, Catalog.Ready ready, TestCase test)
      throws IOException, InterruptedException {
    OpenProblem open =
        ready
            .open()
            .using(
                camp.grader
                    .remembering(ResultStore.NONE)
                    .with(new Grader.Options(Grader.Skipping.NONE, false, coach.name(), 0)));
    Blobs blobs = camp.grader.blobs();
    return blobs.during(
        () -> {
          byte[] source = camp.attempts.source(attempt.id());
          ProgramRun run =
              open.runOn(test, camp.uploads.read(ready.problem(), attempt.fileName(), source));
          return new Rerun(
              run, run.output() == null ? null : Files.newInputStream(blobs.path(run.output())));
        });
  }
}
