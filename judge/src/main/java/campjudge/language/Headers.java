package campjudge.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.problem.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Gathers the headers of one of a problem's programs. The compiler sees only the program's folder,
 * so each header is copied into it, and an include line that would miss the copy is rewritten.
 */
final class Headers {
  private static final String TESTLIB = "testlib.h";
  private static final List<Path> SYSTEM =
      List.of(Path.of("/usr/include"), Path.of("/usr/local/include"));
  private static final List<String> PROBLEM_FILES =
      List.of("judge.yaml", "problem.yaml", "problem.xml");

  private record Found(Path file, Source.Part part) {}

  private final SourceReader sources;
  private final List<Path> includePath;
  private final Tool tool;
  private final List<Path> folders = new ArrayList<>();
  private final Map<Path, String> names = new HashMap<>();
  private final Deque<Found> unread = new ArrayDeque<>();

  Headers(SourceReader sources, Tool tool) throws IOException {
    this.sources = sources;
    this.tool = tool;
    includePath = sources.includePath();
    Path path = tool.path().toAbsolutePath();
    folders.addAll(
        Files.isDirectory(path)
            ? List.of(path)
            : List.of(path.toRealPath().resolveSibling(""), path.resolveSibling("")));
    folders.addAll(tool.headerFolders());
  }

  Source addTo(Source source) throws IOException {
    for (Source.Part part : source.files()) {
      Path file = folders.get(0).resolve(part.name());
      names.put(Files.exists(file) ? file.toRealPath() : file, part.name());
      unread.add(new Found(file, part));
    }
    List<Source.Part> parts = new ArrayList<>();
    while (!unread.isEmpty()) {
      parts.add(follow(unread.pop()));
    }
    return source.with(parts);
  }

  private Source.Part follow(Found from) throws IOException {
    // One character for each byte, so that text in any encoding is kept.
    String text = new String(sources.blobs().read(from.part().content()), ISO_8859_1);
    var rewritten = new StringBuilder();
    int copied = 0;
    for (SourceScanner.Include line : SourceScanner.includes(text)) {
      String typed = new String(line.name().getBytes(ISO_8859_1), UTF_8);
      Optional<Path> header = find(typed, line.quoted(), from.file());
      if (header.isPresent()) {
        Path here = Path.of("/", from.part().name()).resolveSibling("");
        Path copy = Path.of("/", nameOf(header.get(), here.resolve(typed)));
        String path = new String(here.relativize(copy).toString().getBytes(UTF_8), ISO_8859_1);
        rewritten.append(text, copied, line.start()).append('"').append(path).append('"');
        copied = line.end();
      }
    }
    rewritten.append(text, copied, text.length());
    return new Source.Part(
        from.part().name(), sources.blobs().add(rewritten.toString().getBytes(ISO_8859_1)));
  }

  /** Each header has one copy, however it is reached, as {@code #pragma once} needs. */
  private String nameOf(Path header, Path wanted) throws IOException {
    String name = names.get(header.toRealPath());
    if (name == null) {
      name = wanted.normalize().toString().substring(1);
      while (names.containsValue(name)) {
        name = "_/" + name;
      }
      names.put(header.toRealPath(), name);
      unread.add(new Found(header, new Source.Part(name, sources.part(name, header).content())));
    }
    return name;
  }

  private Optional<Path> find(String name, boolean quoted, Path includer) throws IOException {
    if (name.startsWith("/")) {
      return Optional.empty();
    }
    List<Path> places = new ArrayList<>();
    if (quoted) {
      places.add(includer.resolveSibling(""));
    }
    if (quoted || name.equals(TESTLIB)) {
      places.addAll(folders);
    }
    // The compiler finds the system's headers itself.
    includePath.stream().filter(folder -> quoted || !SYSTEM.contains(folder)).forEach(places::add);
    for (Path folder : places) {
      Path header = folder.resolve(name);
      if (includePath.stream().anyMatch(header::startsWith)) {
        sources.headers().watch(header);
      }
      if (Files.isRegularFile(header) && mayRead(header)) {
        return Optional.of(header);
      }
    }
    if (name.equals(TESTLIB)
        && SYSTEM.stream().noneMatch(folder -> Files.exists(folder.resolve(TESTLIB)))) {
      throw new BadInputException(
          tool.path(), SourceMessage.NEEDS_TESTLIB.with(includePath.get(includePath.size() - 1)));
    }
    return Optional.empty();
  }

  /** A compiler's message would show any other file to whoever made the problem. */
  private boolean mayRead(Path header) throws IOException {
    // Links in the user's own folders of headers may lead anywhere.
    if (includePath.stream()
        .map(folder -> folder.toAbsolutePath().normalize())
        .anyMatch(folder -> header.startsWith(folder) && header.normalize().startsWith(folder))) {
      return true;
    }
    List<Path> allowed = new ArrayList<>(folders);
    allowed.addAll(includePath);
    Stream.iterate(folders.get(0).toRealPath(), folder -> folder != null, Path::getParent)
        .filter(folder -> PROBLEM_FILES.stream().map(folder::resolve).anyMatch(Files::exists))
        .findFirst()
        .ifPresent(allowed::add);
    for (Path folder : allowed) {
      if (Files.exists(folder) && header.toRealPath().startsWith(folder.toRealPath())) {
        return true;
      }
    }
    return false;
  }
}
