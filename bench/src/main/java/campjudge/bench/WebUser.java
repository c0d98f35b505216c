package campjudge.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the requests that one person's browser would. */
final class WebUser {
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final HttpClient client;
  private final URI site;
  private final CookieManager cookies = new CookieManager();
  private String csrf = "";

  WebUser(HttpClient client, URI site) {
    this.client = client;
    this.site = site;
  }

  WebUser signIn(String name, String password) throws IOException, InterruptedException {
    csrf = find("name=\"csrf\" value=\"([^\"]*)", get("/login"));
    post("/login", Map.of("name", name, "password", password));
    csrf = find("name=\"csrf\" value=\"([^\"]*)", get("/"));
    return this;
  }

  String get(String path) throws IOException, InterruptedException {
    return send(HttpRequest.newBuilder(site.resolve(path))).body();
  }

  HttpResponse<String> post(String path, Map<String, String> fields)
      throws IOException, InterruptedException {
    var form = new StringBuilder("csrf=" + newToken());
    fields.forEach(
        (name, value) ->
            form.append('&').append(name).append('=').append(URLEncoder.encode(value, UTF_8)));
    return send(
        HttpRequest.newBuilder(site.resolve(path))
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(HttpRequest.BodyPublishers.ofString(form.toString())));
  }

  /** Returns the path of the submission's page. */
  String submit(String problemPage, String language, String source)
      throws IOException, InterruptedException {
    return location(post(problemPage + "/submit", Map.of("language", language, "source", source)));
  }

  /** Uploads outputs, given by their file names, and returns the path of the submission's page. */
  String handIn(String problemPage, Map<String, String> outputs)
      throws IOException, InterruptedException {
    String part = "--boundary\r\nContent-Disposition: form-data; name=";
    var form = new StringBuilder(part + "\"csrf\"\r\n\r\n" + newToken() + "\r\n");
    outputs.forEach(
        (name, text) ->
            form.append(part + "\"outputs\"; filename=\"" + name + "\"\r\n\r\n")
                .append(text)
                .append("\r\n"));
    return location(
        send(
            HttpRequest.newBuilder(site.resolve(problemPage + "/outputs"))
                .header("Content-Type", "multipart/form-data; boundary=boundary")
                .POST(
                    HttpRequest.BodyPublishers.ofString(
                        form.append("--boundary--\r\n").toString()))));
  }

  /** What follows the dot differs on each newly loaded page, or a form would count as a repeat. */
  private String newToken() {
    return csrf.replaceFirst("\\..*", "." + System.nanoTime());
  }

  private static String location(HttpResponse<String> response) {
    return response
        .headers()
        .firstValue("Location")
        .orElseThrow(() -> new BenchmarkFailure("a submission was not taken"));
  }

  /** Follows the tests as they come in, as the submission's page does. */
  void await(String verdict, String submission) throws IOException, InterruptedException {
    Instant end = Instant.now().plus(PATIENCE);
    for (String seen = "0"; Instant.now().isBefore(end); ) {
      String live = get(submission + "/live?seen=" + seen);
      if (find("data-state=\"(\\w+)", live).equals("done")) {
        if (!find("data-verdict=\"(\\w+)", live).equals(verdict)) {
          throw new BenchmarkFailure(submission + " did not get " + verdict + ": " + live);
        }
        return;
      }
      seen = find("data-seen=\"(\\d+)", live);
    }
    throw new BenchmarkFailure(submission + " got no verdict");
  }

  static String find(String regex, String text) {
    Matcher matcher = Pattern.compile(regex).matcher(text);
    if (!matcher.find()) {
      throw new BenchmarkFailure("no " + regex + " in: " + text);
    }
    return matcher.group(1);
  }

  private HttpResponse<String> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    cookies
        .get(site, Map.of())
        .forEach((name, values) -> request.header(name, String.join("; ", values)));
    HttpResponse<String> response =
        client.send(request.timeout(PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    cookies.put(site, response.headers().map());
    if (response.statusCode() >= 400) {
      throw new BenchmarkFailure("status " + response.statusCode() + " from " + response.uri());
    }
    return response;
  }
}
