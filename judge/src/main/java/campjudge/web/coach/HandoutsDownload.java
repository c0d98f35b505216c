package campjudge.web.coach;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Contest;
import campjudge.contest.handouts.Paper;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.report.contest.ContestFiles;
import campjudge.report.handouts.HandoutFiles;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.data.Round;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;

/** A round's booklet and the students' zip, in one zip for the coach. */
final class HandoutsDownload {
  private HandoutsDownload() {}

  static void send(Request request) throws IOException {
    Round round =
        request
            .visibility()
            .round(Request.id(request.query("round")))
            .orElseThrow(Refusal::notFound);
    HandoutFiles files = filesOf(request.camp(), round);
    request.downloadZip(
        "handouts-" + round.id() + ".zip",
        zip -> {
          for (ContestFiles.Part part : files.parts()) {
            zip.putNextEntry(new ZipEntry(part.name()));
            part.content().accept(zip);
          }
          if (!files.notes().isEmpty()) {
            zip.putNextEntry(new ZipEntry("notes.txt"));
          }
          for (Message note : files.notes()) {
            Phrase words = Phrase.onServer(note);
            zip.write((words.english() + "\r\n" + words.chinese() + "\r\n\r\n").getBytes(UTF_8));
          }
        });
  }

  private static HandoutFiles filesOf(Camp camp, Round round) throws IOException {
    List<Paper.Task> tasks = new ArrayList<>();
    for (String name : round.problems()) {
      Catalog.Ready ready =
          camp.catalog
              .find(name)
              .orElseThrow(
                  () ->
                      Refusal.conflict(
                          name + " cannot be read. The Coach page says why.",
                          "无法读取 " + name + "，原因见教练页面。"));
      tasks.add(
          new Paper.Task(
              new Contest.Slot(name, ready.problem(), 1),
              new Paper.OnServer(),
              camp.settings.statementFiles(name)));
    }
    try {
      return HandoutFiles.of(new Paper(round.title(), tasks, List.of()), camp.languages, "");
    } catch (BadInputException e) {
      Phrase reason = Phrase.onServer(e.reason());
      throw Refusal.conflict(reason.english(), reason.chinese());
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
