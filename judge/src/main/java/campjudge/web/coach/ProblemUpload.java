package campjudge.web.coach;

import campjudge.execute.Faults;
import campjudge.problem.BadInputException;
import campjudge.report.Phrase;
import campjudge.web.camp.ProblemZips;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;

/** Takes a problem as a zip. */
public final class ProblemUpload {
  public static final int MAX_BYTES = 1_000_000_000;

  private ProblemUpload() {}

  static void receive(Request request) throws InterruptedException {
    UploadedFile file = request.context().uploadedFile("zip");
    if (file == null || !file.filename().matches("(?is).+\\.(zip|kpp)")) {
      throw Refusal.badForm(
          "Choose a .zip file. Pack a folder, a rar or a 7z file as a zip first.",
          "请选择 .zip 文件。文件夹、rar 或 7z 请先打包为 zip。");
    }
    var zips = new ProblemZips(request.camp());
    String typed = request.field("name").strip();
    String name =
        zips.nameFor(typed.isEmpty() ? file.filename() : typed.replaceAll("[/\\\\]", "_"));
    switch (add(zips, name, !request.field("replace").isEmpty(), file)) {
      case ADDED -> request.seeOther(ProblemReading.path(name));
      case NAME_TAKEN ->
          throw Refusal.conflict(
              "There is a problem called "
                  + name
                  + " already. Give this one another name, or tick \"Replace\".",
              "已有名为 " + name + " 的题目。请另取名称，或勾选“替换”。");
      case NAME_IN_A_SET ->
          throw Refusal.conflict(
              name + " is in an FPS file, and cannot be replaced. Give this one another name.",
              name + " 位于 FPS 文件中，无法替换。请另取名称。");
    }
  }

  private static ProblemZips.Outcome add(
      ProblemZips zips, String name, boolean mayReplace, UploadedFile file)
      throws InterruptedException {
    try {
      return zips.add(
          name,
          mayReplace,
          path -> {
            try (InputStream in = file.content()) {
              Files.copy(in, path);
            }
          });
    } catch (BadInputException e) {
      Phrase reason = Phrase.onServer(e.reason());
      throw Refusal.badForm(
          "The problem cannot be read, so nothing was added: " + reason.english(),
          "无法读取题目，未作任何改动：" + reason.chinese());
    } catch (IOException e) {
      Phrase reason = Phrase.onServer(Faults.reason(e));
      throw new Refusal(
          HttpStatus.INTERNAL_SERVER_ERROR,
          new Phrase(
              "The server could not add the problem: " + reason.english(),
              "服务器未能添加题目：" + reason.chinese()));
    }
  }
}
