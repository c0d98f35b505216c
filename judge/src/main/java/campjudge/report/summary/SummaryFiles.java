package campjudge.report.summary;

import campjudge.contest.summary.Summary;
import campjudge.contest.summary.SummaryMessage;
import campjudge.problem.BadInputException;
import campjudge.report.contest.ContestFiles;
import campjudge.report.contest.ContestFiles.Part;
import campjudge.report.contest.Edition;
import campjudge.report.contest.PageNames;
import campjudge.report.contest.Pages;
import campjudge.report.contest.ReportFolder;
import campjudge.report.json.SummaryJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The files of a summary. */
public final class SummaryFiles {
  public static final String XLSX = "summary.xlsx";
  static final String JSON = "summary.json";

  private SummaryFiles() {}

  /** The coach's page; {@code link} gives the address of a student's. */
  public record Index(SummaryView view, Function<String, String> link, Edition edition) {}

  /** One student's page. */
  public record Student(SummaryView view, Summary.Row row, Edition edition) {}

  /** Refuses the folder of another report, whose files a summary would take for its own. */
  public static void requireFree(Path out) {
    if (Files.exists(out.resolve(ContestFiles.RANKING))
        || (Files.exists(out.resolve(ReportFolder.LIST)) && !Files.exists(out.resolve(JSON)))) {
      throw new BadInputException(out, SummaryMessage.OUT_HOLDS_A_REPORT.with());
    }
  }

  /** Brings the summary in a folder up to date, and returns its main page. */
  public static Path write(Path folder, Summary summary, Edition edition) throws IOException {
    var view = new SummaryView(summary);
    var names = new PageNames(summary.ranking().stream().map(Summary.Row::contestant).toList());
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(JSON, out -> SummaryJson.print(out, summary)));
    parts.add(new Part(XLSX, out -> out.write(new SummarySheets(view, edition).xlsx())));
    for (Summary.Row row : summary.ranking()) {
      parts.add(
          new Part(
              names.file(row.contestant()),
              out ->
                  out.write(
                      Pages.render(
                          "report/summary/progress.jte", new Student(view, row, edition)))));
    }
    parts.add(
        new Part(
            ContestFiles.INDEX,
            out ->
                out.write(
                    Pages.render(
                        "report/summary/index.jte", new Index(view, names::link, edition)))));
    ReportFolder.update(folder, parts);
    return folder.resolve(ContestFiles.INDEX);
  }
}
