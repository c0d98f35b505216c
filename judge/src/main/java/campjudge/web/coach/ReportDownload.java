package campjudge.web.coach;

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
    Camp camp = request.camp();
    Visibility to = request.visibility();
    String id = request.query("round");
    if (id.isEmpty()) {
      var practice = new BoardStandings(camp, camp.practiceBoard(to), null);
      send(request, practice, "Practice 练习", "practice.zip");
      return;
    }
    Round round = to.round(Request.id(id)).orElseThrow(Refusal::notFound);
    Board board =
        camp.scoreboards
            .of(to, round)
            .orElseThrow(() -> Refusal.badForm("This round has not started.", "比赛尚未开始。"));
    var standings = new BoardStandings(camp, board, round);
    send(request, standings, round.title(), "round-" + round.id() + ".zip");
  }

  private static void send(Request request, BoardStandings standings, String title, String fileName)
      throws IOException {
    request.downloadZip(
        fileName,
        zip -> {
          for (ContestFiles.Part part : ContestFiles.parts(standings.inFull(title))) {
            zip.putNextEntry(new ZipEntry(part.name()));
            part.content().accept(zip);
          }
        });
  }
}
