package campjudge.language.declared;

import campjudge.problem.files.YamlNode;
import java.util.List;
import java.util.stream.Stream;

/**
 * How one language is compiled and run. Each component is the key of the same name in {@code
 * languages.properties}. Commands may use the words that {@link Placeholders} fills in.
 *
 * @param headers extensions of files that belong to a program but are not compiled themselves
 * @param fallbackFlags each is added to the flags in turn, until the source compiles
 * @param readable what the toolchain reads beyond its own prefix; the last name may be a glob
 * @param onlineJudge the flags that tell a program that its problem uses the standard streams
 * @param precompiled a header to compile once, or empty
 * @param startScript a resource that the interpreter runs before the program, or empty
 * @param startPath the variable that lists the folders in which it looks for that script
 * @param forks whether its programs may start processes
 */
public record Declaration(
    String name,
    List<String> extensions,
    List<String> headers,
    String packageName,
    List<String> compile,
    List<String> flags,
    List<String> fallbackFlags,
    List<String> run,
    List<String> environment,
    List<String> readable,
    List<String> onlineJudge,
    String precompiled,
    String startScript,
    String startPath,
    boolean forks,
    String selfTest,
    Markers markers) {

  /**
   * What a toolchain prints where nothing else tells two failures apart. A source can make it print
   * anything, so each only leads to a check of the facts.
   *
   * @param crashSite finds the file and line of an uncaught error, or is empty
   * @param outOfMemory the class of the exception for a failed allocation, or empty
   * @param killed a process of the compiler was killed
   * @param outOfReach how the names of the linker's relocations begin
   */
  public record Markers(
      String crashSite,
      String outOfMemory,
      String killed,
      String diskFull,
      List<String> outOfReach) {}

  static Declaration read(String name, YamlNode keys) {
    return new Declaration(
        name,
        keys.at("extensions").words().stream()
            .map(extension -> extension.replaceFirst("^\\.", ""))
            .toList(),
        keys.at("headers").words(),
        keys.at("package").text(),
        keys.at("compile").words(),
        keys.at("flags").words().stream()
            .flatMap(item -> Stream.of(item.split(" ")))
            .filter(flag -> !flag.isEmpty())
            .toList(),
        keys.at("fallback_flags").words(),
        keys.at("run").words(),
        keys.at("environment").words(),
        keys.at("readable").words(),
        keys.at("online_judge").words(),
        keys.at("precompiled").text(),
        keys.at("start_script").text(),
        keys.at("start_path").text(),
        keys.get("forks").filter(YamlNode::isTrue).isPresent(),
        keys.at("self_test").text(),
        new Markers(
            keys.at("crash_site").text(),
            keys.at("out_of_memory").text(),
            keys.at("killed").text(),
            keys.at("disk_full").text(),
            keys.at("out_of_reach").words()));
  }

  boolean makesProgram() {
    return compile.stream().anyMatch(word -> word.contains("{program}"));
  }

  boolean uses(String placeholder) {
    return compile.contains(placeholder) || run.contains(placeholder);
  }
}
