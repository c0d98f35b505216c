package campjudge.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import campjudge.report.Phrase;
import campjudge.report.contest.Edition;
import campjudge.report.contest.Pages;
import campjudge.web.camp.Camp;
import campjudge.web.camp.Catalog;
import campjudge.web.camp.Visibility;
import campjudge.web.data.Account;
import campjudge.web.data.Attempt;
import campjudge.web.data.Receipt;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** A request, and who made it. */
public record Request(Context context, Camp camp, Frame frame) {
  /** Only on routes that need a signed-in viewer. */
  public Account viewer() {
    return Objects.requireNonNull(frame.viewer());
  }

  public Visibility visibility() {
    return camp.visibilityFor(viewer());
  }

  /** A form's field, or "". */
  public String field(String name) {
    return Objects.requireNonNullElse(context.formParam(name), "");
  }

  /** A parameter of the address, or "". */
  public String query(String name) {
    return Objects.requireNonNullElse(context.queryParam(name), "");
  }

  /** Of a download, whose link on a Chinese page says so. */
  public Edition edition() {
    return Edition.today(query("lang").equals("zh"));
  }

  /** Stores the redirect that this form is about to get, as part of the change under way. */
  public void keepRedirect(String location) {
    Receipt receipt = Objects.requireNonNull(context.attribute(OncePerForm.RECEIPT));
    try {
      receipt.keep(new Receipt.Reply(location, ""));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Refuses a form that does not carry the token. */
  void requireCsrf(String token) {
    if (token.isEmpty() || !MessageDigest.isEqual(secretPart(field("csrf")), secretPart(token))) {
      throw new Refusal(
          HttpStatus.FORBIDDEN,
          new Phrase(
              "This form is out of date. Reload the page and try again.", "表单已过期，请刷新页面后重试。"));
    }
  }

  private static byte[] secretPart(String token) {
    return token.split("\\.", 2)[0].getBytes(UTF_8);
  }

  /** The path's {@code {id}}. */
  public long id() {
    return id(context.pathParam("id"));
  }

  /** What cannot be an id names no page. */
  public static long id(String id) {
    if (!id.matches("\\d{1,18}")) {
      throw Refusal.notFound();
    }
    return Long.parseLong(id);
  }

  /** The path's {@code {problem}}, if the viewer may see it. */
  public Catalog.Ready problem() {
    return camp.problem(visibility(), context.pathParam("problem")).orElseThrow(Refusal::notFound);
  }

  /** The submission with the path's {@code {id}}, if the viewer may see it. */
  public Attempt attempt() {
    return camp.attempts
        .withId(id())
        .filter(visibility()::showsSubmission)
        .orElseThrow(Refusal::notFound);
  }

  /** Renders {@code web/NAME.jte}, whose one parameter is the page. */
  public void render(String name, Record page) {
    show(Pages.render("web/" + name + ".jte", page));
  }

  void show(byte[] html) {
    context.contentType("text/html; charset=utf-8").result(html);
  }

  /** What a zip is filled by. */
  public interface ZipContent {
    void writeTo(ZipOutputStream zip) throws IOException;
  }

  /** The zip is whole before any of it is sent, so that a failure cannot pass for a download. */
  public void downloadZip(String fileName, ZipContent content) throws IOException {
    FileChannel file =
        FileChannel.open(Files.createTempFile("download", ".zip"), READ, WRITE, DELETE_ON_CLOSE);
    try (var zip =
        new ZipOutputStream(
            new BufferedOutputStream(
                CloseShieldOutputStream.wrap(Channels.newOutputStream(file))))) {
      content.writeTo(zip);
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
    download(fileName, "application/zip", Channels.newInputStream(file.position(0)));
  }

  /** Sends a file to be saved. */
  public void download(String fileName, String type, InputStream content) {
    context
        .contentType(type)
        .header(
            "Content-Disposition",
            "attachment; filename*=UTF-8''" + segment(fileName).replace("*", "%2A"))
        .result(content);
  }

  public void seeOther(String path) {
    context.redirect(path, HttpStatus.SEE_OTHER);
  }

  /** Text made fit to be one segment of a path. */
  public static String segment(String text) {
    return URLEncoder.encode(text, UTF_8).replace("+", "%20");
  }
}
