package campjudge.web.student;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.report.contest.Pages;
import campjudge.report.statement.WebJars;
import campjudge.store.Hash;
import campjudge.web.http.Refusal;
import campjudge.web.http.Request;
import io.javalin.http.ContentType;
import java.io.IOException;
import java.net.URL;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The style sheets, scripts and fonts, all from the class path. */
public final class Assets {
  /** Ends the addresses of our own files, so that no browser keeps an older release's. */
  public static final String VERSION = "?v=" + System.currentTimeMillis();

  private static final Pattern OWN = Pattern.compile("[a-z-]+\\.(css|js)");
  private static final Pattern KATEX =
      Pattern.compile("katex/(katex\\.min\\.(css|js)|fonts/KaTeX_[\\w-]+\\.woff2)");
  private static final Pattern CODEMIRROR =
      Pattern.compile("codemirror/(lib|keymap|(mode|addon)/[a-z]+)/[a-z-]+\\.(css|js)");

  private static final class Asset {
    final byte[] content;
    final String tag;

    Asset(byte[] content) {
      this.content = content;
      tag = '"' + Hash.of(content).hex() + '"';
    }
  }

  private final Map<String, Asset> loaded = new ConcurrentHashMap<>();

  void serve(Request request) throws IOException {
    String name = request.context().path().replaceFirst("^/static/", "");
    Asset asset = loaded.get(name);
    if (asset == null) {
      asset = new Asset(read(name));
      loaded.put(name, asset);
    }
    String type =
        Objects.requireNonNull(ContentType.mimeTypeByExtension(FilenameUtils.getExtension(name)));
    request
        .context()
        .header("Cache-Control", "public, max-age=3600")
        .header("ETag", asset.tag)
        .contentType(type.startsWith("text/") ? type + "; charset=utf-8" : type)
        .result(asset.content);
  }

  private static byte[] read(String name) throws IOException {
    if (name.equals("page.css") || name.equals("page.js")) {
      return (name.equals("page.css") ? Pages.STYLE : Pages.SCRIPT).getBytes(UTF_8);
    }
    String inJar = name.substring(name.indexOf('/') + 1);
    URL resource = null;
    if (OWN.matcher(name).matches()) {
      resource = Assets.class.getResource("/campjudge/web/" + name);
    } else if (KATEX.matcher(name).matches()) {
      resource = WebJars.find("katex", "dist/" + inJar);
    } else if (CODEMIRROR.matcher(name).matches()) {
      resource = WebJars.find("codemirror", inJar);
    }
    if (resource == null) {
      throw Refusal.notFound();
    }
    return IOUtils.toByteArray(resource);
  }
}
