package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.Harness;
import campjudge.contest.Standings;
import campjudge.contest.similar.CopyDetection;
import campjudge.contest.similar.SimilarMessage;
import campjudge.contest.similar.Similarities;
import campjudge.execute.Faults;
import campjudge.report.contest.SimilarPage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Copy detection for {@code judge contest}. If it fails it says so, and the command goes on. */
record CopyCheck(Standings standings, Console console, Optional<Similarities> found) {
  static CopyCheck run(Standings standings, Harness harness, Console console)
      throws InterruptedException {
    var detection = new CopyDetection(standings, harness.languages, Standings.Column::problem);
    try {
      Similarities found =
          harness.reuse ? detection.compareOrRecall(harness.host.cache()) : detection.compare();
      return new CopyCheck(standings, console, Optional.of(found));
    } catch (IOException | RuntimeException | LinkageError | VirtualMachineError e) {
      console.note(SimilarMessage.FAILED.with(Faults.reason(e)));
      return new CopyCheck(standings, console, Optional.empty());
    }
  }

  /** The coach's page, if it could be written. The folder must be one that is not published. */
  Optional<Path> writePage(Path folder) {
    try {
      if (found.isPresent()) {
        return Optional.of(SimilarPage.of(standings, found.get()).writeIn(folder));
      }
      SimilarPage.removeFrom(folder);
    } catch (IOException | RuntimeException | VirtualMachineError e) {
      console.note(SimilarMessage.PAGE_NOT_WRITTEN.with(Faults.reason(e)));
    }
    return Optional.empty();
  }
}
