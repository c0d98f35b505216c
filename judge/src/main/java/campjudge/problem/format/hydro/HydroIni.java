package campjudge.problem.format.hydro;

import campjudge.problem.BadInputException;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.YamlNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The older {@code config.ini}, read as the {@code config.yaml} that says the same. */
final class HydroIni {
  private HydroIni() {}

  static YamlNode read(Path file) {
    List<String> lines = TextFiles.readSettings(file).stripTrailing().lines().toList();
    YamlNode first = scalar(file, 1, lines.isEmpty() ? "" : lines.get(0));
    int count = first.as(Numbers::whole);
    if (count >= lines.size()) {
      throw first.error(HydroMessage.INI_TOO_SHORT.with(count, lines.size() - 1));
    }
    List<YamlNode> subtasks =
        IntStream.rangeClosed(1, count).mapToObj(i -> subtask(file, i + 1, lines.get(i))).toList();
    return mapping(
        file, 1, Map.of("subtasks", new YamlNode(file, 1, new YamlNode.Sequence(subtasks))));
  }

  private static YamlNode subtask(Path file, int line, String text) {
    String[] fields = text.split("\\|", -1);
    if (fields.length < 4) {
      throw new BadInputException(file, line, HydroMessage.INI_BAD_LINE.with());
    }
    Map<String, YamlNode> files =
        Map.of(
            "input", scalar(file, line, located(file, "Input/", fields[0].strip())),
            "output", scalar(file, line, located(file, "Output/", fields[1].strip())));
    // Hydro rounds these kilobytes down to whole megabytes.
    String memory =
        fields.length > 4 && !fields[4].isBlank()
            ? (scalar(file, line, fields[4]).as(size -> Numbers.bytes(size, "k")) >> 20) + "m"
            : "";
    return mapping(
        file,
        line,
        Map.of(
            "cases", mapping(file, line, files),
            "time", scalar(file, line, fields[2].strip() + "s"),
            "score", scalar(file, line, fields[3]),
            "memory", scalar(file, line, memory)));
  }

  /** Such packages often keep the files in Input and Output, and list only their names. */
  private static String located(Path file, String folder, String name) {
    return Stream.of(name, folder.toLowerCase(Locale.ROOT) + name, folder + name)
        .filter(path -> path.indexOf('\0') < 0 && Files.exists(file.resolveSibling(path)))
        .findFirst()
        .orElse(name);
  }

  private static YamlNode scalar(Path file, int line, String text) {
    return new YamlNode(file, line, new YamlNode.Scalar(text.strip()));
  }

  private static YamlNode mapping(Path file, int line, Map<String, YamlNode> entries) {
    return new YamlNode(file, line, new YamlNode.Mapping(entries));
  }
}
