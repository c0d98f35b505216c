package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.handouts.OfferedLanguage;
import campjudge.language.SourceReader;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.HttpStatus;
import io.javalin.http.UploadedFile;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** What is in the editor. */
public record Draft(String language, String source, String input) {
  static final Draft EMPTY = new Draft("", "", "");

  /** A source file as it was handed in. */
  static final class HandedIn {
    final String name;
    final byte[] content;

    private HandedIn(String name, byte[] content) {
      this.name = name;
      this.content = content;
    }
  }

  static Draft of(Request request) {
    return new Draft(request.field("language"), request.field("source"), request.field("input"));
  }

  /** The uploaded file or the editor's text. */
  HandedIn handedIn(Request request, List<OfferedLanguage> allowed) throws IOException {
    UploadedFile upload = request.context().uploadedFile("file");
    HandedIn file;
    if (upload != null && !upload.filename().isEmpty()) {
      if (!source.isBlank()) {
        throw Refusal.badForm(
            "Both a file and typed text were sent. Send only one of them.",
            "同时提交了文件和输入的代码，请只保留其中一个。");
      }
      try (InputStream in = upload.content()) {
        file = new HandedIn(upload.filename(), in.readNBytes(SourceReader.MAX_BYTES + 1));
      }
    } else {
      OfferedLanguage chosen =
          allowed.stream()
              .filter(each -> each.name().equals(language))
              .findFirst()
              .orElseThrow(
                  () -> Refusal.badForm("Choose one of the listed languages.", "请从列表中选择一种语言。"));
      file =
          new HandedIn(
              "Main." + chosen.extensions().get(0), source.isBlank() ? new byte[0] : pasted());
    }
    if (file.content.length == 0) {
      throw Refusal.badForm(
          "The source is empty. Paste it, or choose a file.", "源程序为空，请粘贴代码或选择文件。");
    }
    if (file.content.length > SourceReader.MAX_BYTES) {
      throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, Words.SOURCE_TOO_LARGE);
    }
    return file;
  }

  /** The byte-order mark keeps it from being read in the encoding that is set for files. */
  private byte[] pasted() {
    return (source.chars().allMatch(letter -> letter < 128) ? source : "\uFEFF" + source)
        .getBytes(UTF_8);
  }
}
