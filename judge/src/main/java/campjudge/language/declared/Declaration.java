package campjudge.language.declared;

import campjudge.language.Source;
import campjudge.problem.files.YamlNode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/**
 * How one language is compiled and run. Each component is the key of the same name in {@code
 * languages.properties}. Commands may use the words that {@link Placeholders} fills in.
 *
 * @param family the language whose sources it runs, which is mostly itself
 * @param headers extensions of files that belong to a program but are not compiled themselves
 * @param library finds the line by which a source says that it is not the main program, or is empty
 * @param mainSuffix what is added to the main program's name while it is compiled
 * @param literal matches a string or a character where even comments must be UTF-8, or is empty
 * @param prepare a command that fills a folder once, for every compile to read as {@code
 *     {prepared}}
 * @param tool the program that stands for the toolchain, where a shell script calls it; or empty
 * @param versionFlag makes the compiler or interpreter print its version
 * @param keptFlags those that stay when a problem or a contest names its own
 * @param aloneFlags those with which a grader compiles though the submission is missing
 * @param fallbackFlags each is added to the flags in turn, until the source compiles
 * @param readable what the toolchain reads beyond its own prefix; the last name may be a glob
 * @param system likewise, but no part of any program, and so not watched for edits
 * @param onlineJudge the flags that tell a program that its problem uses the standard streams
 * @param precompiled a header to compile once, or empty
 * @param startScript a resource that the interpreter runs before the program, or empty
 * @param startPath the variable that lists the folders in which it looks for that script
 * @param forks whether its programs may start processes
 */
public record Declaration(
    String name,
    String family,
    List<String> extensions,
    List<String> headers,
    String library,
    String mainSuffix,
    String literal,
    String packageName,
    String tool,
    String versionFlag,
    List<String> prepare,
    List<String> compile,
    List<String> flags,
    List<String> keptFlags,
    List<String> aloneFlags,
    List<String> fallbackFlags,
    List<String> run,
    List<String> environment,
    List<String> readable,
    List<String> system,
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
   * @param crashStatus matches the exit status after an uncaught error
   * @param crashCause finds, in its groups, the cause in a report that goes on to list the calls
   *     from the innermost outwards. If it is empty, the innermost call and the cause come last.
   * @param crashSite finds the groups "file" and "line" of each call, or is empty
   * @param outOfMemory matches the end of the cause after a failed allocation, or is empty
   * @param killed a process of the compiler was killed
   * @param outOfReach how the names of the linker's relocations begin
   * @param linkAnyway the flags that link in spite of those errors, and keep undefined symbols
   */
  public record Markers(
      String crashStatus,
      String crashCause,
      String crashSite,
      String outOfMemory,
      String killed,
      String diskFull,
      List<String> outOfReach,
      List<String> linkAnyway) {}

  static Declaration read(String name, YamlNode keys) {
    return new Declaration(
        name,
        keys.get("family").map(YamlNode::text).orElse(name),
        keys.at("extensions").words().stream()
            .map(extension -> extension.replaceFirst("^\\.", ""))
            .toList(),
        keys.at("headers").words(),
        keys.at("library").text(),
        keys.at("main_suffix").text(),
        keys.at("literal").text(),
        keys.at("package").text(),
        keys.at("tool").text(),
        keys.at("version_flag").text(),
        keys.at("prepare").words(),
        keys.at("compile").words(),
        keys.at("flags").words().stream()
            .flatMap(item -> Stream.of(item.split(" ")))
            .filter(flag -> !flag.isEmpty())
            .toList(),
        keys.at("kept_flags").words(),
        keys.at("alone_flags").words(),
        keys.at("fallback_flags").words(),
        keys.at("run").words(),
        keys.at("environment").words(),
        keys.at("readable").words(),
        keys.at("system").words(),
        keys.at("online_judge").words(),
        keys.at("precompiled").text(),
        keys.at("start_script").text(),
        keys.at("start_path").text(),
        keys.get("forks").filter(YamlNode::isTrue).isPresent(),
        keys.at("self_test").text(),
        new Markers(
            keys.at("crash_status").text(),
            keys.at("crash_cause").text(),
            keys.at("crash_site").text(),
            keys.at("out_of_memory").text(),
            keys.at("killed").text(),
            keys.at("disk_full").text(),
            keys.at("out_of_reach").words(),
            keys.at("link_anyway").words()));
  }

  List<String> flagsFor(Source source) {
    List<String> own = source.flags();
    return own == null
        ? flags
        : Stream.concat(keptFlags.stream().filter(flags::contains), own.stream()).toList();
  }

  /** The programs that it names, the compiler before the interpreter. */
  List<String> tools() {
    return Stream.of(tool.isEmpty() ? compile : List.of(tool), run)
        .flatMap(command -> command.stream().limit(1))
        .filter(name -> !name.startsWith("{"))
        .toList();
  }

  /** The name by which the compiler knows the main program. */
  String compiledName(String main) {
    int dot = main.lastIndexOf('.');
    return dot < 0 ? main : main.substring(0, dot) + mainSuffix + main.substring(dot);
  }

  /** What the toolchain printed, with the main program under its own name again. */
  String withOwnName(String printed, String main) {
    return printed.replace(FilenameUtils.getName(compiledName(main)), FilenameUtils.getName(main));
  }

  boolean isLibrary(String text) {
    return !library.isEmpty() && Pattern.compile(library).matcher(text).find();
  }

  boolean makesProgram() {
    return compile.stream().anyMatch(word -> word.contains("{program}"));
  }

  boolean uses(String placeholder) {
    return compile.contains(placeholder) || run.contains(placeholder);
  }
}
