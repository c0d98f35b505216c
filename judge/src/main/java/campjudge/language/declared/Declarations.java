package campjudge.language.declared;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.language.Language;
import campjudge.language.ToolchainMessage;
import campjudge.problem.files.YamlNode;
import campjudge.store.Cache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The built-in languages, with the changes and additions of a user's file.
 *
 * @param javaFlags extra options for the JVM that runs submissions
 */
public record Declarations(List<Declaration> declared, List<String> javaFlags) {
  private static final Path BUILT_IN = Path.of("languages.properties");
  private static final List<String> USER_KEYS =
      List.of(
          "extensions",
          "headers",
          "package",
          "compile",
          "flags",
          "run",
          "environment",
          "readable",
          "self_test");

  /** With a null file, only the built-in languages. */
  public static Declarations read(@Nullable Path file) {
    YamlNode user = file == null ? YamlNode.empty(BUILT_IN) : YamlNode.read(file);
    Map<String, Map<String, YamlNode>> builtIn = builtIn();
    Map<String, YamlNode> defaults = Objects.requireNonNull(builtIn.remove("*"));
    Map<String, YamlNode> selfTests = user.entries().isEmpty() ? Map.of() : selfTests(builtIn);
    List<Declaration> declared = new ArrayList<>();
    // Last, since each shares extensions with the language that it is a variant of.
    List<Declaration> variants = new ArrayList<>();
    user.entries()
        .forEach(
            (name, changes) -> {
              if (!name.equals(Language.JAVA)) {
                Map<String, YamlNode> base =
                    Objects.requireNonNullElseGet(builtIn.remove(name), HashMap::new);
                changes.at("extensions").words().stream()
                    .map(extension -> selfTests.get(extension.replaceFirst("^\\.", "")))
                    .filter(Objects::nonNull)
                    .forEach(selfTest -> base.putIfAbsent("self_test", selfTest));
                // First, so that a user's language can take over an extension.
                Declaration language = changed(name, defaults, base, changes);
                boolean takesOver =
                    changes.get("extensions").isPresent() || !base.containsKey("family");
                if (takesOver) {
                  declared.add(0, language);
                } else {
                  variants.add(language);
                }
              }
            });
    builtIn.forEach(
        (name, keys) ->
            (keys.containsKey("family") ? variants : declared).add(declare(name, defaults, keys)));
    declared.addAll(variants);
    return new Declarations(
        declared, user.at(Language.JAVA).allowOnly(List.of("flags")).at("flags").words());
  }

  /** By extension, for a user's own compiler of a language that is built in. */
  private static Map<String, YamlNode> selfTests(Map<String, Map<String, YamlNode>> builtIn) {
    Map<String, YamlNode> found = new HashMap<>();
    for (Map<String, YamlNode> keys : builtIn.values()) {
      YamlNode extensions = keys.get("extensions");
      YamlNode selfTest = keys.get("self_test");
      // An interpreter of the same files may well speak another version, as Python 2 does.
      if (extensions != null && selfTest != null && !keys.containsKey("run")) {
        extensions.words().forEach(extension -> found.put(extension, selfTest));
      }
    }
    return found;
  }

  private static Declaration changed(
      String name, Map<String, YamlNode> defaults, Map<String, YamlNode> keys, YamlNode changes) {
    changes.allowOnly(USER_KEYS);
    if (changes.get("compile").isPresent()) {
      keys.keySet().removeAll(List.of("tool", "prepare", "main_suffix"));
    }
    if (keys.containsKey("replaceable")
        && changes.get("extensions").isPresent()
        && (changes.get("compile").isPresent() || changes.get("run").isPresent())) {
      keys.keySet()
          .removeAll(
              List.of("tool", "prepare", "compile", "run", "flags", "online_judge", "main_suffix"));
    }
    USER_KEYS.forEach(key -> changes.get(key).ifPresent(value -> keys.put(key, value)));
    boolean ownFlags = changes.get("flags").isPresent();
    if (ownFlags) {
      keys.remove("fallback_flags");
    }
    Declaration language = declare(name, defaults, keys);
    if (language.extensions().isEmpty()
        || language.run().isEmpty()
        || (language.run().contains("{program}") && !language.makesProgram())) {
      throw changes.error(ToolchainMessage.INCOMPLETE_DECLARATION.with(name));
    }
    if (ownFlags && !language.uses("{flags}")) {
      throw changes.error(ToolchainMessage.FLAGS_IGNORED.with(name));
    }
    return language;
  }

  private static Declaration declare(
      String name, Map<String, YamlNode> defaults, Map<String, YamlNode> keys) {
    defaults.forEach(keys::putIfAbsent);
    return Declaration.read(name, new YamlNode(BUILT_IN, 1, new YamlNode.Mapping(keys)));
  }

  /** The keys of each built-in language, as a YAML file would give them. */
  private static Map<String, Map<String, YamlNode>> builtIn() {
    var lines = new Properties();
    try {
      lines.load(new StringReader(resource(BUILT_IN.toString())));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Map<String, Map<String, YamlNode>> languages = new TreeMap<>();
    for (String line : lines.stringPropertyNames()) {
      String[] nameAndKey = line.split("\\.", 2);
      languages
          .computeIfAbsent(nameAndKey[0], name -> new HashMap<>())
          .put(
              nameAndKey[1],
              new YamlNode(BUILT_IN, 1, new YamlNode.Scalar(lines.getProperty(line))));
    }
    return languages;
  }

  /** A file that the judge ships for its languages. */
  static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/campjudge/language/declared/" + name, UTF_8);
  }

  /** {@code $XDG_CONFIG_HOME/campjudge}. */
  public static Path configFolder() {
    return Cache.userFolder("XDG_CONFIG_HOME", ".config");
  }
}
