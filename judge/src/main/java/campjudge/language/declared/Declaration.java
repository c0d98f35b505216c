package campjudge.language.declared;

import campjudge.problem.files.YamlNode;
import java.util.List;

/**
 * How one language is compiled and run. Commands may use {@code {flags}}, {@code {sources}}, {@code
 * {main}}, {@code {program}} and {@code {folder}}.
 *
 * @param headers extensions of files that belong to a program but are not compiled themselves
 * @param flagSets tried in turn until the source compiles
 * @param onlineJudge the flag that tells a program that its problem uses the standard streams
 * @param precompiled a header to compile once, or empty
 * @param readable what the toolchain reads beyond its own prefix; the last name may be a glob
 * @param crashSite finds the file and line of an uncaught error on standard error, or is empty
 * @param outOfMemory text on standard error that shows a failed allocation, or empty
 * @param forks whether its programs may start processes
 */
public record Declaration(
    String name,
    List<String> extensions,
    List<String> headers,
    String packageName,
    List<String> compile,
    List<String> flagSets,
    List<String> run,
    List<String> environment,
    List<String> readable,
    String onlineJudge,
    String precompiled,
    String crashSite,
    String outOfMemory,
    boolean forks,
    String selfTest) {

  private static final List<String> KEYS =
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

  static Declaration blank(String name) {
    return new Declaration(
        name,
        List.of(),
        List.of(),
        "",
        List.of(),
        List.of(""),
        List.of("{program}"),
        List.of(),
        List.of(),
        "",
        "",
        "",
        "",
        false,
        "");
  }

  /** This declaration with what a user's file says laid over it. */
  Declaration with(YamlNode yaml) {
    yaml.allowOnly(KEYS);
    var changed =
        new Declaration(
            name,
            words(yaml, "extensions", extensions).stream()
                .map(extension -> extension.replaceFirst("^\\.", ""))
                .toList(),
            words(yaml, "headers", headers),
            yaml.get("package").map(YamlNode::text).orElse(packageName),
            words(yaml, "compile", compile),
            yaml.get("flags")
                .map(flags -> List.of(String.join(" ", flags.words())))
                .orElse(flagSets),
            words(yaml, "run", run),
            words(yaml, "environment", environment),
            words(yaml, "readable", readable),
            onlineJudge,
            precompiled,
            crashSite,
            outOfMemory,
            forks,
            yaml.get("self_test").map(YamlNode::text).orElse(selfTest));
    if (changed.extensions.isEmpty()
        || changed.run.isEmpty()
        || (changed.run.contains("{program}") && !changed.makesProgram())) {
      throw yaml.error(
          "the language '"
              + name
              + "' needs 'extensions', and either a 'compile' command that writes {program} or a 'run' command");
    }
    if (yaml.get("flags").isPresent()
        && !changed.compile.contains("{flags}")
        && !changed.run.contains("{flags}")) {
      throw yaml.error(
          "the flags of '"
              + name
              + "' would be ignored: put {flags} in its 'compile' or 'run' command");
    }
    return changed;
  }

  Declaration withEnvironment(List<String> other) {
    return new Declaration(
        name,
        extensions,
        headers,
        packageName,
        compile,
        flagSets,
        run,
        other,
        readable,
        onlineJudge,
        precompiled,
        crashSite,
        outOfMemory,
        forks,
        selfTest);
  }

  boolean makesProgram() {
    return compile.stream().anyMatch(word -> word.contains("{program}"));
  }

  private static List<String> words(YamlNode yaml, String key, List<String> otherwise) {
    return yaml.get(key).map(YamlNode::words).orElse(otherwise);
  }

  static List<String> split(String words) {
    return words.isBlank() ? List.of() : List.of(words.strip().split(" +", -1));
  }
}
