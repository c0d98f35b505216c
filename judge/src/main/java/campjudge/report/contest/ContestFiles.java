package campjudge.report.contest;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Row;
import campjudge.report.json.ContestJson;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** The files of a contest's report. */
public final class ContestFiles {
  public static final String INDEX = "index.html";
  public static final String RANKING = "ranking.json";
  public static final String CSV = "ranking.csv";
  public static final String XLSX = "ranking.xlsx";

  private ContestFiles() {}

  /**
   * One file, made only when asked for, so that a large report is never all in memory.
   *
   * @param name its path within the report, with slashes
   */
  public record Part(String name, IOConsumer<OutputStream> content) {}

  /** Brings the report in a folder up to date, and returns its main page. */
  public static Path write(Path out, Standings standings, Edition edition) throws IOException {
    ReportFolder.update(out, parts(standings, edition));
    return out.resolve(INDEX);
  }

  /** The report's files, each page before any that links to it. */
  public static List<Part> parts(Standings standings, Edition edition) {
    var names = new PageNames(standings.ranking().stream().map(Row::contestant).toList());
    Sheet sheet = RankingSheet.of(standings, edition);
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(RANKING, out -> writeJson(out, standings)));
    parts.add(new Part(CSV, out -> out.write(sheet.csv())));
    parts.add(new Part(XLSX, out -> out.write(Sheet.xlsx(sheet))));
    for (Row row : standings.ranking()) {
      parts.add(
          new Part(
              names.file(row.contestant()),
              out -> out.write(Pages.student(standings, edition, row))));
    }
    parts.add(new Part(INDEX, out -> out.write(Pages.index(standings, edition, names))));
    return parts;
  }

  private static void writeJson(OutputStream out, Standings standings) throws IOException {
    try {
      ContestJson.printPublic(out, standings);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
