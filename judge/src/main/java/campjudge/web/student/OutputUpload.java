package campjudge.web.student;

import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.UploadedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.FilenameUtils;

/** The files that a student sends for an output-only problem. */
public final class OutputUpload {
  public static final int MAX_BYTES = 16_000_000;
  public static final int MAX_FILES = 100;

  /** With room for the form's own lines. */
  static final int MAX_REQUEST_BYTES = MAX_BYTES + 100_000;

  private OutputUpload() {}

  /** The student's own zip, or one that holds the student's files. */
  static byte[] asZip(Request request) throws IOException {
    List<UploadedFile> files =
        request.context().uploadedFiles().stream()
            .filter(file -> !file.filename().isEmpty())
            .toList();
    if (files.isEmpty()) {
      throw Refusal.badForm("Choose a zip, or your output files.", "请选择一个 zip 压缩包或若干输出文件。");
    }
    if (files.stream()
        .anyMatch(file -> file.filename().toLowerCase(Locale.ROOT).endsWith(".zip"))) {
      if (files.size() > 1) {
        throw Refusal.badForm(
            "Send a zip by itself, or only output files.", "请单独提交一个 zip，或只提交输出文件。");
      }
      try (InputStream in = files.get(0).content()) {
        return in.readAllBytes();
      }
    }
    var bytes = new ByteArrayOutputStream();
    Set<String> names = new HashSet<>();
    try (var zip = new ZipOutputStream(bytes)) {
      for (UploadedFile file : files) {
        String name = FilenameUtils.getName(file.filename().replaceAll("\\p{Cntrl}", "_"));
        if (!names.add(name)) {
          throw Refusal.badForm("Two files are called " + name + ".", "有两个文件都叫 " + name + "。");
        }
        zip.putNextEntry(new ZipEntry(name));
        try (InputStream in = file.content()) {
          in.transferTo(zip);
        }
      }
    }
    return bytes.toByteArray();
  }
}
