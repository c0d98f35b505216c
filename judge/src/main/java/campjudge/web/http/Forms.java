package campjudge.web.http;

import campjudge.report.Phrase;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import jakarta.servlet.MultipartConfigElement;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Reads the bodies of requests, within a limit however they are encoded. */
final class Forms {
  private static final int MAX_BYTES = Server.MAX_REQUEST_BYTES;

  /** Javalin copies every field of a multipart form once for each field of the same name. */
  private static final int MAX_FIELDS = 16;

  private static final int MAX_PARTS = 128;

  /** Only a problem's zip is larger. It goes to a file, which ends with the request. */
  private static final int MAX_PART_IN_MEMORY = 16 << 20;

  private Forms() {}

  static void configure(JavalinConfig config) {
    config.http.maxRequestSize = MAX_BYTES;

    config.jetty.modifyServletContextHandler(
        handler -> {
          handler.setMaxFormContentSize(MAX_BYTES);
          handler.setMaxFormKeys(MAX_PARTS);
        });
  }

  /** After this, the form's fields and files can be asked for without failing. */
  static void read(Context context, int maxBytes, Path spool) {
    if (context.req().getContentLengthLong() > maxBytes) {
      throw tooLarge(maxBytes);
    }
    try {
      if (context.isMultipartFormData()) {
        // Javalin's own limit leaves out multipart bodies, which it would also spill into files.
        context
            .req()
            .setAttribute(
                ServletContextRequest.MULTIPART_CONFIG_ELEMENT,
                new MultipartConfigElement(spool.toString(), -1, maxBytes, MAX_PART_IN_MEMORY));
        List<Part> fields =
            context.req().getParts().stream()
                .filter(part -> part.getSubmittedFileName() == null)
                .toList();
        if (fields.size() > MAX_FIELDS
            || fields.stream().mapToLong(Part::getSize).sum() > MAX_PART_IN_MEMORY) {
          throw new IOException("too many or too long fields");
        }
      }
      context.formParamMap();
    } catch (Exception e) { // Kotlin throws checked exceptions without declaring them.
      // Jetty drops a connection whose body was left half read; the client must not reuse it.
      context.header("Connection", "close");
      var jetty = ServletContextRequest.getServletContextRequest(context.req());
      throw org.eclipse.jetty.server.Request.getContentBytesRead(jetty) > maxBytes
          ? tooLarge(maxBytes)
          : Refusal.badForm("This form cannot be read. Please send it again.", "无法读取表单，请重新提交。");
    }
  }

  private static Refusal tooLarge(int maxBytes) {
    int megabytes = maxBytes / 1_000_000;
    return new Refusal(
        HttpStatus.CONTENT_TOO_LARGE,
        new Phrase(
            "That is too large: a request may hold " + megabytes + " MB.",
            "内容过大：每次最多提交 " + megabytes + " MB。"));
  }
}
