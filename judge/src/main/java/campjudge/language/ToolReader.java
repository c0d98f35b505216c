package campjudge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import campjudge.store.Blobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a problem's own program, with the headers or the scripts that it needs. */
public final class ToolReader {
  public static final String SCRIPT_LANGUAGE = "script";
  private static final String TESTLIB = "testlib.h";
  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^\\h*#\\h*include\\h*(?:\"([^\"\\n]+)\"|<(testlib\\.h)>)");

  private final SourceReader sources;
  private final Blobs blobs;
  private final List<Path> includePath;

  ToolReader(SourceReader sources, Blobs blobs, List<Path> includePath) {
    this.sources = sources;
    this.blobs = blobs;
    this.includePath = includePath;
  }

  Source read(Tool tool) throws IOException {
    Path path = tool.path();
    if (Files.isRegularFile(path.resolve("run")) || Files.isRegularFile(path.resolve("build"))) {
      return new Source(SCRIPT_LANGUAGE, sources.readAll(path));
    }
    if (SourceReader.extension(path).equals("sh")) {
      return new Source(SCRIPT_LANGUAGE, List.of(sources.part("run", path)));
    }
    Source source = sources.read(path);
    List<Path> folders =
        new ArrayList<>(
            List.of(Files.isDirectory(path) ? path : path.toRealPath().resolve("..").normalize()));
    if (!Files.isDirectory(path)) {
      folders.add(path.toAbsolutePath().resolve("..").normalize());
    }
    folders.addAll(tool.headerFolders());
    Deque<Source.Part> unread = new ArrayDeque<>(source.files());
    while (!unread.isEmpty()) {
      for (Matcher include = INCLUDE.matcher(new String(blobs.read(unread.pop().content()), UTF_8));
          include.find(); ) {
        String name = Objects.requireNonNullElse(include.group(1), include.group(2));
        Optional<Path> header =
            source.files().stream().anyMatch(file -> file.name().equals(name))
                ? Optional.empty()
                : find(name, folders, tool);
        if (header.isPresent()) {
          unread.add(sources.part(name, header.get()));
          source = source.with(List.of(unread.getLast()));
        }
      }
    }
    return source;
  }

  private Optional<Path> find(String name, List<Path> folders, Tool tool) throws IOException {
    if (name.startsWith("/") || name.contains("..") || name.indexOf('\0') >= 0) {
      return Optional.empty();
    }
    for (Path folder : folders) {
      Path header = folder.resolve(name);
      if (Files.isRegularFile(header) && staysWithin(header, folders)) {
        return Optional.of(header);
      }
    }
    Optional<Path> header =
        includePath.stream()
            .map(folder -> folder.resolve(name))
            .filter(Files::isRegularFile)
            .findFirst();
    if (header.isEmpty()
        && name.equals(TESTLIB)
        && !Files.exists(Path.of("/usr/include", TESTLIB))
        && !Files.exists(Path.of("/usr/local/include", TESTLIB))) {
      throw new BadInputException(
          tool.path(),
          "needs testlib.h, which the problem does not bundle: get it from "
              + "https://github.com/MikeMirzayanov/testlib and name its folder with --include, or put it in "
              + includePath.get(includePath.size() - 1));
    }
    return header;
  }

  private static boolean staysWithin(Path header, List<Path> folders) throws IOException {
    for (Path folder : folders) {
      if (Files.exists(folder) && header.toRealPath().startsWith(folder.toRealPath())) {
        return true;
      }
    }
    return false;
  }
}
