package campjudge.web.coach;

import campjudge.web.data.Backups;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import java.io.IOException;
import java.io.InputStream;

/** Sends the coach a copy of the database. */
final class BackupDownload {
  private BackupDownload() {}

  static void sendFresh(Request request) {
    try {
      send(request, Backups.freshName(), request.camp().backups.readFresh());
    } catch (IOException e) {
      throw Refusal.conflict(
          "No backup can be made: " + e.getMessage() + ". Check the disk, or copy camp.db by hand.",
          "无法生成备份：" + e.getMessage() + "。请检查磁盘，或手动复制 camp.db。");
    }
  }

  static void sendStored(Request request) throws IOException {
    Backups backups = request.camp().backups;
    Backups.Backup backup =
        backups.all().stream()
            .filter(each -> each.name().equals(request.context().pathParam("backup")))
            .findFirst()
            .orElseThrow(Refusal::notFound);
    send(request, backup.name(), backups.read(backup));
  }

  private static void send(Request request, String fileName, InputStream content) {
    request
        .context()
        .contentType("application/vnd.sqlite3")
        .header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
        .result(content);
  }
}
