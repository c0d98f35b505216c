package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Limits;
import campjudge.problem.Units;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An ICPC package's limits, from {@code problem.yaml} and the files that DOMjudge adds. */
final class IcpcLimits {
  static final String DOMJUDGE_FILE = "domjudge-problem.ini";

  private static final long DEFAULT_MEMORY = 2048L << 20;
  private static final Pattern INI_LINE = Pattern.compile("\\s*(\\w+)\\s*=\\s*[\"']?([^\"';#]*).*");
  private static final Pattern PLAIN_NUMBER = Pattern.compile("[\\d.]+");
  private static final List<String> KEYS =
      List.of(
          "time_limit",
          "memory",
          "output",
          "code",
          "time_multiplier",
          "time_multipliers",
          "time_safety_margin",
          "time_resolution",
          "compilation_time",
          "compilation_memory",
          "validation_time",
          "validation_memory",
          "validation_output",
          "validation_passes");

  private IcpcLimits() {}

  private record Stated(Path file, long millis) {}

  static Limits read(ProblemFolder folder, YamlNode problem, Settings settings) {
    Path file = folder.root().resolve("problem.yaml");
    YamlNode limits = problem.get("limits").orElse(YamlNode.empty(file)).allowOnly(KEYS);
    List<Stated> times = new ArrayList<>();
    limits
        .get("time_limit")
        .ifPresent(node -> times.add(new Stated(file, node.as(IcpcLimits::seconds))));
    if (folder.has(".timelimit")) {
      Path dotFile = folder.file(folder.root().resolve(".timelimit"));
      times.add(stated(dotFile, 1, ProblemFolder.readSettings(dotFile)));
    }
    if (folder.has(DOMJUDGE_FILE)) {
      times.addAll(domjudgeTimes(folder.file(folder.root().resolve(DOMJUDGE_FILE))));
    }
    Long override = settings.timeMs();
    return settings.over(
        new Limits(
            override != null ? override : agreed(folder, times),
            limits.get("memory").map(node -> node.as(IcpcLimits::mebibytes)).orElse(DEFAULT_MEMORY),
            limits.get("output").map(node -> node.as(IcpcLimits::mebibytes)).orElse(null)));
  }

  private static long agreed(ProblemFolder folder, List<Stated> times) {
    if (times.isEmpty()) {
      throw new BadInputException(
          folder.root(),
          "states no time limit; pass --time-limit 1s, or put 'time_limit: 1s' in judge.yaml");
    }
    Stated first = times.get(0);
    for (Stated other : times) {
      if (other.millis() != first.millis()) {
        throw new BadInputException(
            other.file(),
            "its time limit differs from that in " + first.file().getFileName() + "; keep one");
      }
    }
    return first.millis();
  }

  private static List<Stated> domjudgeTimes(Path file) {
    List<Stated> times = new ArrayList<>();
    List<String> lines = ProblemFolder.readSettings(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = INI_LINE.matcher(lines.get(i));
      if (!line.matches() || line.group(2).isBlank()) {
        continue;
      }
      if (line.group(1).equals("timelimit")) {
        times.add(stated(file, i + 1, line.group(2)));
      } else if (line.group(1).startsWith("special_")) {
        throw new BadInputException(file, i + 1, "'" + line.group(1) + "' is not supported yet");
      }
    }
    return times;
  }

  private static Stated stated(Path file, int line, String text) {
    try {
      return new Stated(file, seconds(text.strip().replaceAll("\\s+", " ")));
    } catch (BadInputException e) {
      throw new BadInputException(file, line, String.valueOf(e.getMessage()));
    }
  }

  private static long seconds(String text) {
    return Units.parseMillis(PLAIN_NUMBER.matcher(text).matches() ? text + "s" : text);
  }

  private static long mebibytes(String text) {
    return Units.parseBytes(PLAIN_NUMBER.matcher(text).matches() ? text + "m" : text);
  }
}
