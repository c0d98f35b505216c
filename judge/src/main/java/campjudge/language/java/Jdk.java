package campjudge.language.java;

import campjudge.language.ToolchainMessage;
import campjudge.message.JudgeException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;

/**
 * An installed JDK.
 *
 * @param identity differs between any two builds
 * @param files its folder, and the files elsewhere that Debian links its settings to
 */
public record Jdk(Path home, int feature, String version, String identity, List<Path> files) {
  public static Jdk at(Path given) throws IOException {
    if (!Files.isExecutable(given.resolve("bin/javac"))
        || !Files.exists(given.resolve("release"))) {
      throw new JudgeException(ToolchainMessage.NOT_A_JDK.with(given));
    }
    Path home = given.toRealPath();
    var release = new Properties();
    release.load(new StringReader(Files.readString(home.resolve("release")).replace("\"", "")));
    String version =
        release.getProperty("JAVA_RUNTIME_VERSION", release.getProperty("JAVA_VERSION", "0"));
    int feature = Integer.parseInt(version.split("\\D", 2)[0]);
    if (feature < 17) {
      throw new JudgeException(ToolchainMessage.OLD_JDK.with(given, version));
    }
    String identity =
        String.join(
            " ",
            "Java",
            version,
            release.getProperty("IMPLEMENTOR", ""),
            release.getProperty("OS_ARCH", ""),
            "(" + Files.size(home.resolve("lib/modules")) + ")");
    List<Path> files = new ArrayList<>(List.of(home));
    for (String folder : List.of("conf", "lib")) {
      try (Stream<Path> walk = Files.walk(home.resolve(folder))) {
        files.addAll(walk.filter(Files::isSymbolicLink).filter(Files::isReadable).toList());
      }
    }
    return new Jdk(home, feature, version, identity, List.copyOf(files));
  }

  String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }
}
