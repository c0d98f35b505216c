package campjudge.language;

import campjudge.problem.ToolLimits;
import campjudge.store.Blobs;
import campjudge.store.Hash;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A program's text, as plain data.
 *
 * @param files in order of name, each with a relative name
 * @param onlineJudge whether it sees {@code ONLINE_JUDGE}, by which programs leave out their file
 *     I/O
 * @param compilation the limits of its compiler
 */
public record Source(
    String language, List<Part> files, boolean onlineJudge, ToolLimits compilation) {
  /** One file. */
  public record Part(String name, Hash content) {
    /** Where it belongs in a folder, whose parents are then made. */
    public Path placeIn(Path folder) throws IOException {
      return Workspace.placeIn(folder, name);
    }
  }

  public Source {
    files = List.copyOf(files);
  }

  public Source(String language, List<Part> files) {
    this(language, files, false, ToolLimits.UNSTATED);
  }

  /** With more files, which replace those of the same name. */
  public Source with(List<Part> more) {
    Map<String, Part> byName = new TreeMap<>();
    Stream.concat(files.stream(), more.stream()).forEach(file -> byName.put(file.name(), file));
    return new Source(language, List.copyOf(byName.values()), onlineJudge, compilation);
  }

  public void copyInto(Path folder, Blobs blobs) throws IOException {
    for (Part file : files) {
      // Some are scripts.
      Files.copy(blobs.path(file.content()), file.placeIn(folder)).toFile().setExecutable(true);
    }
  }

  public Hash id() {
    List<String> parts =
        new ArrayList<>(List.of(language, String.valueOf(onlineJudge), compilation.toString()));
    for (Part file : files) {
      parts.add(file.name());
      parts.add(file.content().hex());
    }
    return Hash.ofParts(parts.toArray(String[]::new));
  }
}
