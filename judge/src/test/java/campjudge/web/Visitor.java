package campjudge.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** One person's requests, with their cookies. Redirects are not followed. */
public final class Visitor {
  static final String FORM = "application/x-www-form-urlencoded";

  static final String UPLOAD = "multipart/form-data; boundary=edge";

  private final Site site;
  private final CookieManager cookies = new CookieManager();
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).cookieHandler(cookies).build();
  private final AtomicInteger forms = new AtomicInteger();
  private String csrf;

  /** Someone who has only opened the sign-in page. */
  Visitor(Site site) throws IOException, InterruptedException {
    this.site = site;
    readCsrf("/login");
  }

  Visitor signIn(String name, String password) throws IOException, InterruptedException {
    post("/login", "name", name, "password", password).expect(303);
    readCsrf("/");
    return this;
  }

  private void readCsrf(String page) throws IOException, InterruptedException {
    csrf = Reply.find("name=\"csrf\" value=\"([^\"]+)", page(page));
  }

  /** A token as from a page that was just loaded. */
  String csrf() {
    return csrf + "." + forms.incrementAndGet();
  }

  Reply get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(site.address(path)));
  }

  void download(String path, Path file) throws IOException, InterruptedException {
    var request = HttpRequest.newBuilder(site.address(path)).build();
    assertEquals(200, client.send(request, HttpResponse.BodyHandlers.ofFile(file)).statusCode());
  }

  String page(String path) throws IOException, InterruptedException {
    return get(path).expect(200).body();
  }

  /** Sends a form with the CSRF token, and names and values in turn. */
  public Reply post(String path, String... fields) throws IOException, InterruptedException {
    return postFrom(csrf(), path, fields);
  }

  /** Sends a form from the page that has this token. */
  Reply postFrom(String token, String path, String... fields)
      throws IOException, InterruptedException {
    var form = new StringBuilder("csrf=" + token);
    for (int i = 0; i < fields.length; i++) {
      form.append(i % 2 == 0 ? '&' : '=').append(URLEncoder.encode(fields[i], UTF_8));
    }
    return send(path, FORM, BodyPublishers.ofString(form.toString()));
  }

  Reply upload(String path, String fileName, String content, String ownInput)
      throws IOException, InterruptedException {
    return uploadFrom(csrf(), path, fileName, content, ownInput);
  }

  Reply uploadFrom(String token, String path, String fileName, String content, String ownInput)
      throws IOException, InterruptedException {
    return send(
        path, UPLOAD, BodyPublishers.ofString(uploadBody(token, fileName, content, ownInput)));
  }

  static String uploadBody(String token, String fileName, String content, String ownInput) {
    String part = "--edge\r\nContent-Disposition: form-data; name=%s\r\n\r\n%s\r\n";
    return part.formatted("\"csrf\"", token)
        + part.formatted("\"file\"; filename=\"" + fileName + "\"", content)
        + part.formatted("\"input\"", ownInput)
        + "--edge--\r\n";
  }

  /** Posts ASCII, and returns the reply's status even if the server does not read all of it. */
  int statusOfPost(String path, String type, String body, boolean chunked) throws IOException {
    URI address = site.address(path);
    String request =
        "POST %s HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nContent-Type: %s\r\n%s"
            .formatted(
                path,
                address.getAuthority(),
                String.join("; ", cookies.get(address, Map.of()).get("Cookie")),
                type,
                chunked
                    ? "Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
                        .formatted(body.length(), body)
                    : "Content-Length: %d\r\n\r\n%s".formatted(body.length(), body));
    try (var socket = new Socket(InetAddress.getLoopbackAddress(), address.getPort())) {
      try {
        socket.getOutputStream().write(request.getBytes(UTF_8));
      } catch (SocketException hungUp) {
        // Its reply has arrived, and is read below.
      }
      String statusLine =
          new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
      return Integer.parseInt(Reply.find("HTTP/1.1 (\\d+)", statusLine));
    }
  }

  /** Returns the path of the submission's page. */
  public String submit(String problem, String javaSource) throws IOException, InterruptedException {
    return post("/problems/" + problem + "/submit", "language", "java", "source", javaSource)
        .expect(303)
        .location();
  }

  /** The live part of a submission's page, as it is now. */
  Reply live(String submission) throws IOException, InterruptedException {
    return get(submission + "/live").expect(200);
  }

  public String awaitVerdict(String submission) throws Exception {
    Site.await(submission, () -> live(submission).attribute("data-state").equals("done"));
    return live(submission).attribute("data-verdict");
  }

  Reply send(String path, String type, BodyPublisher body)
      throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(site.address(path)).header("Content-Type", type).POST(body));
  }

  private Reply send(HttpRequest.Builder request) throws IOException, InterruptedException {
    HttpResponse<String> response =
        client.send(request.build(), HttpResponse.BodyHandlers.ofString());
    assertTrue(
        response.headers().firstValue("Content-Security-Policy").isPresent(),
        () -> "no content security policy on " + response);
    return new Reply(
        response.statusCode(),
        response.headers().firstValue("Location").orElse(""),
        response.body());
  }
}
