package campjudge.web.coach;

import campjudge.contest.Standings;
import campjudge.report.Phrase;
import campjudge.report.contest.ContestFiles;
import campjudge.web.camp.Board;
import campjudge.web.camp.BoardStandings;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Round;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;
import java.util.zip.ZipEntry;

/** The contest report of a round, or of all practice, as a zip. */
final class ReportDownload {
  private ReportDownload() {}

  static void send(Request request) throws IOException {
    String id = request.query("round");
    Standings standings = standings(request);
    request.downloadZip(
        id.isEmpty() ? "practice.zip" : "round-" + Request.id(id) + ".zip",
        zip -> {
          for (ContestFiles.Part part : ContestFiles.parts(standings, request.edition())) {
            zip.putNextEntry(new ZipEntry(part.name()));
            part.content().accept(zip);
          }
        });
  }

  /** Those of the round that the query names, or else of all practice. */
  static Standings standings(Request request) {
    Camp camp = request.camp();
    Visibility to = request.visibility();
    String id = request.query("round");
    if (id.isEmpty()) {
      return new BoardStandings(camp, camp.practiceBoard(to), null)
          .inFull(request.edition().words(new Phrase("Practice", "练习")));
    }
    Round round = to.round(Request.id(id)).orElseThrow(Refusal::notFound);
    Board board =
        camp.scoreboards
            .of(to, round)
            .orElseThrow(() -> Refusal.badForm("This round has not started.", "比赛尚未开始。"));
    return new BoardStandings(camp, board, round).inFull(round.title());
  }
}
