package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Limits;
import campjudge.problem.Materials;
import campjudge.problem.TextFiles;
import campjudge.problem.TypedNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An ICPC package's limits, from {@code problem.yaml} and the files that DOMjudge adds. */
final class IcpcLimits {
  static final String DOMJUDGE_FILE = "domjudge-problem.ini";

  private static final long DEFAULT_MEMORY = 2048L << 20;
  private static final Pattern INI_LINE = Pattern.compile("\\s*(\\w+)\\s*=\\s*[\"']?([^\"';#]*).*");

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

  /** The timing is null unless the time limit is still to be derived. */
  record Found(Limits limits, @Nullable Long codeBytes, Materials.@Nullable Timing timing) {}

  static Found read(ProblemFolder folder, IcpcMetadata metadata, Settings settings) {
    Path file = folder.root().resolve("problem.yaml");
    YamlNode limits = metadata.yaml().get("limits").orElse(YamlNode.empty(file)).allowOnly(KEYS);
    TypedNames.refuseLookalikes(folder.list(folder.root()), List.of(DOMJUDGE_FILE));
    List<Stated> times = new ArrayList<>();
    limits
        .get("time_limit")
        .ifPresent(node -> times.add(new Stated(file, node.as(IcpcLimits::seconds))));
    if (folder.has(".timelimit")) {
      Path dotFile = folder.file(folder.root().resolve(".timelimit"));
      times.add(stated(dotFile, 1, TextFiles.readSettings(dotFile)));
    }
    if (folder.has(DOMJUDGE_FILE)) {
      times.addAll(domjudgeTimes(folder.file(folder.root().resolve(DOMJUDGE_FILE))));
    }
    Long override = settings.timeMs();
    Limits own =
        settings.over(
            new Limits(
                override != null ? override : agreed(times),
                limits
                    .get("memory")
                    .map(node -> node.as(IcpcLimits::mebibytes))
                    .orElse(DEFAULT_MEMORY),
                limits.get("output").map(node -> node.as(IcpcLimits::mebibytes)).orElse(null)));
    return new Found(
        own,
        limits.get("code").map(node -> node.as(text -> Numbers.bytes(text, "k"))).orElse(null),
        override == null && times.isEmpty() ? timing(limits, metadata.legacy()) : null);
  }

  private static Materials.Timing timing(YamlNode limits, boolean legacy) {
    return new Materials.Timing(
        limits
            .get("time_multipliers")
            .flatMap(node -> node.get("ac_to_time_limit"))
            .or(() -> limits.get("time_multiplier"))
            .map(node -> node.as(IcpcLimits::multiplier))
            .orElse(legacy ? 5.0 : 2.0),
        limits.get("time_resolution").map(node -> node.as(IcpcLimits::seconds)).orElse(1000L));
  }

  private static double multiplier(String text) {
    double value = Numbers.finite(text);
    if (value < 1 || value > 100) {
      throw new BadInputException("'" + text + "' is out of range; use 1 to 100");
    }
    return value;
  }

  private static long agreed(List<Stated> times) {
    if (times.isEmpty()) {
      return Materials.Timing.PROVISIONAL_MS;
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
    List<String> lines = TextFiles.readSettings(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = INI_LINE.matcher(lines.get(i));
      if (!line.matches() || line.group(2).isBlank()) {
        continue;
      }
      if (line.group(1).equals("timelimit")) {
        times.add(stated(file, i + 1, line.group(2)));
      } else if (line.group(1).startsWith("special_")) {
        throw new BadInputException(
            file,
            i + 1,
            "'" + line.group(1) + "' names a program on a DOMjudge server, which is not supported");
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
    return Numbers.millis(text, "s");
  }

  private static long mebibytes(String text) {
    return Numbers.bytes(text, "m");
  }
}
