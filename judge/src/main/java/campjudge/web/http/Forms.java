package campjudge.web.http;

import campjudge.report.Phrase;
import io.javalin.config.JavalinConfig;
import io.javalin.config.SizeUnit;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;

/** Reads the bodies of requests, within one limit however they are encoded. */
final class Forms {
  private static final int MAX_BYTES = Server.MAX_REQUEST_BYTES;

  /** Javalin copies every part once for each part of the same name. */
  private static final int MAX_PARTS = 16;

  private Forms() {}

  /** Javalin's own limit leaves out multipart bodies, which it would also spill into files. */
  static void configure(JavalinConfig config) {
    config.http.maxRequestSize = MAX_BYTES;
    config.jetty.multipartConfig.maxTotalRequestSize(MAX_BYTES, SizeUnit.BYTES);
    config.jetty.multipartConfig.maxInMemoryFileSize(MAX_BYTES, SizeUnit.BYTES);
    config.jetty.modifyServletContextHandler(
        handler -> {
          handler.setMaxFormContentSize(MAX_BYTES);
          handler.setMaxFormKeys(MAX_PARTS);
        });
  }

  /** After this, the form's fields and files can be asked for without failing. */
  static void read(Context context) {
    if (context.req().getContentLengthLong() > MAX_BYTES) {
      throw tooLarge();
    }
    try {
      context.formParamMap();
    } catch (Exception e) { // Kotlin throws checked exceptions without declaring them.
      // Jetty drops a connection whose body was left half read; the client must not reuse it.
      context.header("Connection", "close");
      var jetty = ServletContextRequest.getServletContextRequest(context.req());
      throw org.eclipse.jetty.server.Request.getContentBytesRead(jetty) > MAX_BYTES
          ? tooLarge()
          : Refusal.badForm("This form cannot be read. Please send it again.", "无法读取表单，请重新提交。");
    }
  }

  private static Refusal tooLarge() {
    int megabytes = MAX_BYTES / 1_000_000;
    return new Refusal(
        HttpStatus.CONTENT_TOO_LARGE,
        new Phrase(
            "That is too large: a request may hold " + megabytes + " MB.",
            "内容过大：每次最多提交 " + megabytes + " MB。"));
  }
}
