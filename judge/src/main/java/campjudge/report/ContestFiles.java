package campjudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Standings;
import campjudge.contest.Standings.Row;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;

/** The files of a contest's report. */
public final class ContestFiles {
  static final String INDEX = "index.html";
  static final String RANKING = "ranking.json";

  private ContestFiles() {}

  /**
   * One file, made only when asked for, so that a large report is never all in memory.
   *
   * @param name its path within the report, with slashes
   */
  public record Part(String name, IOSupplier<byte[]> content) {}

  /** Brings the report in a folder up to date, and returns its main page. */
  public static Path write(Path out, Standings standings) throws IOException {
    ReportFolder.update(out, parts(standings));
    return out.resolve(INDEX);
  }

  /** The report's files, each page before any that links to it. */
  public static List<Part> parts(Standings standings) {
    var names = new PageNames(standings.ranking().stream().map(Row::contestant).toList());
    var sheet = new RankingSheet(standings);
    List<Part> parts = new ArrayList<>();
    parts.add(new Part(RANKING, () -> json(standings)));
    parts.add(new Part("ranking.csv", sheet::csv));
    parts.add(new Part("ranking.xlsx", sheet::xlsx));
    for (Row row : standings.ranking()) {
      parts.add(new Part(names.file(row.contestant()), () -> Pages.student(standings, row)));
    }
    parts.add(new Part(INDEX, () -> Pages.index(standings, names)));
    return parts;
  }

  private static byte[] json(Standings standings) {
    var bytes = new ByteArrayOutputStream();
    ContestJson.printPublic(new PrintStream(bytes, true, UTF_8), standings);
    return bytes.toByteArray();
  }
}
