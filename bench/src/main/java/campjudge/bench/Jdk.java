package campjudge.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** The JDK that both sides of a benchmark use. */
record Jdk(Path home) {
  String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }

  String describe() throws IOException, InterruptedException {
    byte[] version = Commands.output(Commands.of(List.of(tool("java"), "--version")));
    return new String(version, StandardCharsets.UTF_8).lines().findFirst().orElseThrow();
  }
}
