package campjudge.cli.command;

import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.Destination;
import campjudge.cli.option.LimitOptions;
import campjudge.contest.ResultsFolder;
import campjudge.contest.handouts.HandoutsMessage;
import campjudge.contest.handouts.Paper;
import campjudge.contest.handouts.StudentFolder;
import campjudge.contest.intake.ContestReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Problem;
import campjudge.problem.files.Locations;
import campjudge.report.contest.ReportFolder;
import campjudge.report.handouts.HandoutFiles;
import campjudge.report.json.HandoutsJson;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Write a contest's printable booklet, and a zip of samples for the students.",
    footer = {"", "Example:", "  judge handouts examples/contest --out /tmp/handouts"})
public final class HandoutsCommand extends HarnessCommand {
  /** Apart from a report's list, so that both may share a folder. */
  private static final String LIST = ".handout-files";

  @Parameters(
      paramLabel = "CONTEST",
      description = "A contest's folder, as for judge contest. It needs no submissions.")
  Path folder;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the files go (default: CONTEST/handouts).")
  @Nullable Path out;

  @Mixin LimitOptions limits;

  @Override
  Harness open() throws IOException {
    return open(null, limits.overrides());
  }

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Path target =
        Destination.writable(
            ResultsFolder.of(folder, out == null ? folder.resolve("handouts") : out), "--out");
    Paper paper =
        new ContestReader(
                harness.languages, harness.host.workspace(), harness.problems, limits.overrides())
            .readPaper(folder);
    for (Paper.Task task : paper.tasks()) {
      Problem problem = task.slot().problem();
      if (problem.materials().detected().isPresent()
          && Locations.real(target).startsWith(Locations.real(problem.root()))) {
        throw new BadInputException(
            target, HandoutsMessage.OUT_INSIDE_PROBLEM.with(task.slot().name()));
      }
    }
    String language = console.speaksChinese() ? "zh" : "en";
    HandoutFiles files = HandoutFiles.of(paper, harness.languages, language);
    ReportFolder.update(target, LIST, files.parts());
    if (json) {
      HandoutsJson.print(console.out(), harness.host.confined(), target, files);
      return ExitStatus.OK;
    }
    console.say(HandoutsMessage.BOOKLET_WRITTEN.with(target.resolve(HandoutFiles.BOOKLET)));
    if (!files.folders().isEmpty()) {
      console.say(HandoutsMessage.ZIP_WRITTEN.with(target.resolve(HandoutFiles.ZIP)));
    }
    for (StudentFolder each : files.folders()) {
      console.say(
          HandoutsMessage.FILES.with(
              each.name(),
              Message.list(each.files().stream().map(StudentFolder.Item::name).toList())));
    }
    files.notes().forEach(console::note);
    return ExitStatus.OK;
  }
}
