package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.Counting;
import campjudge.problem.Limits;
import campjudge.problem.SetterFiles;
import campjudge.problem.TextFiles;
import campjudge.problem.ToolLimits;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An ICPC package's limits, from {@code problem.yaml} and the files that DOMjudge adds. */
final class IcpcLimits {
  static final String DOMJUDGE_FILE = "domjudge-problem.ini";

  private static final long DEFAULT_MEMORY = 2048L << 20;
  private static final Pattern INI_LINE =
      Pattern.compile("\\s*(\\w+)\\s*[=:]\\s*[\"']?([^\"';#]*).*");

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
  record Found(
      Limits limits,
      @Nullable Long codeBytes,
      SetterFiles.@Nullable Timing timing,
      Counting counting,
      ToolLimits compilation,
      ToolLimits validation,
      List<String> guesses) {}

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
    Long memory = value(limits, "memory", IcpcLimits::mebibytes);
    var own =
        new Limits(
            override != null ? override : agreed(times),
            memory != null ? memory : DEFAULT_MEMORY,
            value(limits, "output", IcpcLimits::mebibytes));
    return new Found(
        settings.over(own),
        value(limits, "code", text -> Numbers.bytes(text, "k")),
        override == null && times.isEmpty() ? timing(limits, metadata.legacy()) : null,
        new Counting(false, !metadata.legacy() && own.outputBytes() != null),
        toolLimits(limits, "compilation"),
        toolLimits(limits, "validation"),
        // A missing time limit is told of once it is derived.
        Guesses.limits(settings, own, true, memory != null));
  }

  private static ToolLimits toolLimits(YamlNode limits, String tool) {
    return new ToolLimits(
        value(limits, tool + "_time", IcpcLimits::seconds),
        value(limits, tool + "_memory", IcpcLimits::mebibytes),
        value(limits, tool + "_output", IcpcLimits::mebibytes));
  }

  private static @Nullable Long value(YamlNode limits, String key, Function<String, Long> unit) {
    return limits.get(key).map(node -> node.as(unit)).orElse(null);
  }

  private static SetterFiles.Timing timing(YamlNode limits, boolean legacy) {
    return new SetterFiles.Timing(
        limits
            .get("time_multipliers")
            .map(node -> node.allowOnly(List.of("ac_to_time_limit", "time_limit_to_tle")))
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
      return SetterFiles.Timing.PROVISIONAL_MS;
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
      Matcher line = INI_LINE.matcher(Numbers.plain(lines.get(i)));
      if (!line.matches() || line.group(2).isBlank()) {
        continue;
      }
      if (line.group(1).equals("timelimit")) {
        times.add(stated(file, i + 1, line.group(2)));
      } else if (line.group(1).toLowerCase(Locale.ROOT).matches(".*(time|mem|limit).*")) {
        throw new BadInputException(
            file,
            i + 1,
            "'"
                + line.group(1)
                + "' would be ignored; write 'timelimit', and put other limits in problem.yaml");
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
