package campjudge.language;

import campjudge.problem.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads a problem's own program, with the headers or the scripts that it needs. */
public final class ToolReader {
  public static final String SCRIPT_LANGUAGE = "script";

  private ToolReader() {}

  static Source read(Tool tool, SourceReader sources) throws IOException {
    Path path = tool.path();
    if (Files.isRegularFile(path.resolve("run")) || Files.isRegularFile(path.resolve("build"))) {
      return new Source(SCRIPT_LANGUAGE, sources.readAll(path));
    }
    if (SourceReader.extension(path).equals("sh")) {
      return new Source(SCRIPT_LANGUAGE, List.of(sources.part("run", path)));
    }
    return sources.withHeaders(sources.read(path), tool);
  }
}
