package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.JudgeCommand;
import campjudge.cli.option.Destination;
import campjudge.contest.ResultsFolder;
import campjudge.contest.summary.Summary;
import campjudge.contest.summary.SummaryMessage;
import campjudge.report.contest.Edition;
import campjudge.report.json.SummaryJson;
import campjudge.report.summary.SavedContests;
import campjudge.report.summary.SummaryFiles;
import campjudge.report.terminal.SummaryReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    description = "Add up several graded contests: totals, ranks and each student's progress.",
    footer = {"", "Example:", "  judge summary day1 day2 day3 --out week"})
public final class SummaryCommand implements Callable<Integer> {
  @ParentCommand JudgeCommand judge;

  @Parameters(
      paramLabel = "CONTEST",
      arity = "1..*",
      description =
          "A graded contest's folder, its report's folder, or a round's unpacked report. Give the earliest first.")
  List<Path> contests;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the pages and the xlsx go (default: write none).")
  @Nullable Path out;

  @Option(names = "--json", description = "Print one JSON document.")
  boolean json;

  @Override
  public Integer call() throws IOException {
    Console console = judge.console;
    Summary summary = Summary.of(SavedContests.read(contests));
    if (out != null) {
      for (Path contest : contests) {
        ResultsFolder.of(contest, out);
      }
      SummaryFiles.requireFree(Destination.writable(out, "--out"));
    }
    if (json) {
      SummaryJson.print(console.out(), summary);
    } else {
      SummaryReport.print(console.out(), console.outTerminal(), summary);
    }
    console.out().flush();
    if (out != null) {
      Path page = SummaryFiles.write(out, summary, Edition.today(console.speaksChinese()));
      if (!json) {
        console.say(CliMessage.REPORT_WRITTEN.with(page));
      }
    }
    for (Path contest : contests) {
      ResultsFolder.changedSinceGrading(contest)
          .ifPresent(file -> console.note(SummaryMessage.CHANGED.with(file, contest)));
    }
    long unjudged = summary.ranking().stream().filter(Summary.Row::isLowerBound).count();
    if (unjudged > 0) {
      console.note(CliMessage.RANKING_NOT_FINAL.with(unjudged));
    }
    return unjudged > 0 ? ExitStatus.JUDGE_FAULT : ExitStatus.OK;
  }
}
