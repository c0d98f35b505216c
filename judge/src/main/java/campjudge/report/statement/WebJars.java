package campjudge.report.statement;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Properties;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The files of the browser libraries on the class path, such as KaTeX. */
public final class WebJars {
  private WebJars() {}

  public static @Nullable URL find(String jar, String path) throws IOException {
    var pom = new Properties();
    try (InputStream in =
        IOUtils.resourceToURL("/META-INF/maven/org.webjars.npm/" + jar + "/pom.properties")
            .openStream()) {
      pom.load(in);
    }
    return WebJars.class.getResource(
        "/META-INF/resources/webjars/" + jar + "/" + pom.getProperty("version") + "/" + path);
  }
}
