package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Counting;
import campjudge.problem.Limits;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.ToolLimits;
import campjudge.problem.TypedNames;
import campjudge.problem.files.Numbers;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Guesses;
import campjudge.problem.format.Settings;
import campjudge.problem.setter.SetterFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An ICPC package's limits, from {@code problem.yaml} and the files that DOMjudge adds.
 *
 * @param yaml the value of {@code limits}
 * @param timing null unless the time limit is still to be derived
 */
record IcpcLimits(
    YamlNode yaml, Limits limits, SetterFiles.@Nullable Timing timing, List<Message> guesses) {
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

  private record Stated(Path file, long millis) {}

  static IcpcLimits read(ProblemFolder folder, IcpcMetadata metadata, Settings settings) {
    YamlNode yaml = metadata.yaml().at("limits").allowOnly(KEYS);
    List<Stated> times = statedTimes(folder, yaml);
    Long override = settings.timeMs();
    Optional<Long> memory = yaml.get("memory", IcpcLimits::mebibytes);
    var own =
        new Limits(
            override != null ? override : agreed(times),
            memory.orElse(DEFAULT_MEMORY),
            yaml.get("output", IcpcLimits::mebibytes).orElse(null));
    return new IcpcLimits(
        yaml,
        settings.over(own),
        override == null && times.isEmpty() && !metadata.submitAnswer()
            ? timing(yaml, metadata.legacy())
            : null,
        // A missing time limit is reported once it is derived.
        Guesses.ofLimits(settings, own, true, memory.isPresent() || metadata.submitAnswer()));
  }

  void addTo(Rules.Builder rules, boolean legacy) {
    rules.codeBytes = yaml.get("code", text -> Numbers.bytes(text, "k")).orElse(null);
    rules.counting = new Counting(false, !legacy && limits.outputBytes() != null);
    rules.compilation = toolLimits("compilation");
    rules.validation = toolLimits("validation");
  }

  private ToolLimits toolLimits(String tool) {
    return new ToolLimits(
        yaml.get(tool + "_time", IcpcLimits::seconds).orElse(null),
        yaml.get(tool + "_memory", IcpcLimits::mebibytes).orElse(null),
        yaml.get(tool + "_output", IcpcLimits::mebibytes).orElse(null));
  }

  private static SetterFiles.Timing timing(YamlNode limits, boolean legacy) {
    return new SetterFiles.Timing(
        limits
            .at("time_multipliers")
            .allowOnly(List.of("ac_to_time_limit", "time_limit_to_tle"))
            .get("ac_to_time_limit", IcpcLimits::multiplier)
            .or(() -> limits.get("time_multiplier", IcpcLimits::multiplier))
            .orElse(legacy ? 5.0 : 2.0),
        limits.get("time_resolution", IcpcLimits::seconds).orElse(1000L));
  }

  private static double multiplier(String text) {
    double value = Numbers.finite(text);
    if (value < 1 || value > 100) {
      throw new BadInputException(IcpcMessage.BAD_MULTIPLIER.with(text));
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
            other.file(), IcpcMessage.TIME_LIMITS_DIFFER.with(first.file().getFileName()));
      }
    }
    return first.millis();
  }

  private static List<Stated> statedTimes(ProblemFolder folder, YamlNode limits) {
    Path root = folder.root();
    TypedNames.refuseLookalikes(folder.list(root), List.of(DOMJUDGE_FILE));
    List<Stated> times = new ArrayList<>();
    limits
        .get("time_limit", IcpcLimits::seconds)
        .ifPresent(millis -> times.add(new Stated(root.resolve("problem.yaml"), millis)));
    if (folder.has(".timelimit")) {
      Path file = folder.file(root.resolve(".timelimit"));
      times.add(stated(file, 1, TextFiles.readSettings(file)));
    }
    if (folder.has(DOMJUDGE_FILE)) {
      addDomjudgeTimes(folder.file(root.resolve(DOMJUDGE_FILE)), times);
    }
    return times;
  }

  private static void addDomjudgeTimes(Path file, List<Stated> times) {
    List<String> lines = TextFiles.readSettings(file).lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher line = INI_LINE.matcher(Numbers.plain(lines.get(i)));
      String key = line.matches() && !line.group(2).isBlank() ? line.group(1) : "";
      if (key.equals("timelimit")) {
        times.add(stated(file, i + 1, line.group(2)));
      } else if (key.matches("(?i).*(time|mem|limit).*")) {
        throw new BadInputException(file, i + 1, IcpcMessage.INI_LIMIT_IGNORED.with(key));
      } else if (key.startsWith("special_")) {
        throw new BadInputException(file, i + 1, IcpcMessage.INI_SERVER_PROGRAM.with(key));
      }
    }
  }

  private static Stated stated(Path file, int line, String text) {
    try {
      return new Stated(file, seconds(text.strip().replaceAll("\\s+", " ")));
    } catch (BadInputException e) {
      throw new BadInputException(file, line, e.reason());
    }
  }

  private static long seconds(String text) {
    return Numbers.millis(text, "s");
  }

  private static long mebibytes(String text) {
    return Numbers.bytes(text, "m");
  }
}
