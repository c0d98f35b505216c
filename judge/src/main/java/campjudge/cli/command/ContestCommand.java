package campjudge.cli.command;

import campjudge.cli.CliMessage;
import campjudge.cli.Console;
import campjudge.cli.ExitStatus;
import campjudge.cli.Harness;
import campjudge.cli.option.Destination;
import campjudge.contest.Contest;
import campjudge.contest.ContestGrading;
import campjudge.contest.Journal;
import campjudge.contest.ResultsFolder;
import campjudge.contest.ScoreChange;
import campjudge.contest.Standings;
import campjudge.contest.intake.ContestReader;
import campjudge.contest.similar.SimilarMessage;
import campjudge.report.contest.ContestFiles;
import campjudge.report.contest.EarlierReport;
import campjudge.report.contest.Edition;
import campjudge.report.json.ContestJson;
import campjudge.report.terminal.ContestReport;
import campjudge.report.terminal.ProgressBar;
import campjudge.report.terminal.SimilarReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Grade a whole class, rank it and write reports. Run it again to resume or update.",
    footer = {"", "Example:", "  judge contest examples/contest --out /tmp/results"})
public final class ContestCommand extends DistributableCommand {
  @Parameters(
      paramLabel = "DIR",
      description =
          "A folder with problems/ and submissions/, or a LemonLime, Arbiter or CMS contest.")
  Path folder;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where the reports go (default: DIR/results).")
  @Nullable Path out;

  @Option(
      names = "--strict-names",
      description = "Take only files named exactly as the NOIP requires.")
  boolean strictNames;

  @Option(
      names = "--rejudge",
      paramLabel = "NAME",
      description = "Run this student or problem afresh. May be repeated.")
  Set<String> rejudged = new LinkedHashSet<>();

  @Override
  int run(Harness harness, Console console) throws IOException, InterruptedException {
    Path results = Destination.writable(ResultsFolder.of(folder, out), "--out");

    Contest contest =
        new ContestReader(
                harness.languages, harness.host.workspace(), harness.problems, limits.overrides())
            .read(folder, strictNames);
    try (ResultsFolder taken =
            ResultsFolder.take(
                results,
                folder,
                EarlierReport.likeness(results, contest),
                harness.host.workspace().newFolder());
        Journal journal = Journal.open(taken.journal(), harness.grader.store())) {
      var grading =
          new ContestGrading(
              contest, harness.grader.remembering(journal), harness.sources, harness.host);
      Standings standings;
      try (ProgressBar bar = console.progress(contest.title(), grading.countTests())) {
        standings =
            grading.grade(
                harness.reuse,
                rejudged,
                test -> bar.advance(test.usage() != null && !test.cached()));
      }
      List<ScoreChange> changes = journal.changesIn(standings);
      CopyCheck copies = CopyCheck.run(standings, harness, console);
      // Shown first, so that a report that cannot be written does not hide the ranking.
      if (json) {
        ContestJson.print(console.out(), standings, changes, copies.found());
      } else {
        ContestReport.print(console.out(), console.outTerminal(), standings, changes);
        copies
            .found()
            .ifPresent(it -> SimilarReport.print(console.out(), console.outTerminal(), it));
      }
      console.out().flush();
      Path page = ContestFiles.write(results, standings, Edition.today(console.speaksChinese()));
      // Beside the journal, since the results get published.
      Optional<Path> similar = copies.writePage(taken.journal());
      journal.finish(standings);
      if (!json) {
        similar.ifPresent(it -> console.say(SimilarMessage.PAGE_WRITTEN.with(it)));
        console.say(CliMessage.REPORT_WRITTEN.with(page));
      }
      long unjudged = standings.ranking().stream().filter(Standings.Row::hasJudgeError).count();
      if (unjudged > 0) {
        console.note(CliMessage.RANKING_NOT_FINAL.with(unjudged));
      }
      return unjudged > 0 ? ExitStatus.JUDGE_FAULT : ExitStatus.OK;
    }
  }
}
