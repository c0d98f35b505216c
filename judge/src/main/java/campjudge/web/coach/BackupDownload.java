package campjudge.web.coach;

import campjudge.execute.Faults;
import campjudge.report.Phrase;
import campjudge.web.data.Backups;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;

/** Sends the coach a copy of the database. */
final class BackupDownload {
  private static final String TYPE = "application/vnd.sqlite3";

  private BackupDownload() {}

  static void sendFresh(Request request) {
    try {
      request.download(Backups.freshName(), TYPE, request.camp().backups.readFresh());
    } catch (IOException e) {
      Phrase cause = Phrase.onServer(Faults.reason(e));
      throw Refusal.conflict(
          "No backup can be made: "
              + cause.english()
              + ". Check the disk, or copy camp.db by hand.",
          "无法生成备份：" + cause.chinese() + "。请检查磁盘，或手动复制 camp.db。");
    }
  }

  static void sendStored(Request request) throws IOException {
    Backups backups = request.camp().backups;
    Backups.Backup backup =
        backups.all().stream()
            .filter(each -> each.name().equals(request.context().pathParam("backup")))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    request.download(backup.name(), TYPE, backups.read(backup));
  }
}
