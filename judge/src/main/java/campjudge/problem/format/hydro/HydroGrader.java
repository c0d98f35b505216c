package campjudge.problem.format.hydro;

import campjudge.problem.NamedFile;
import campjudge.problem.Rules;
import campjudge.problem.TextFiles;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.files.YamlNode;
import campjudge.problem.format.Graders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * A Hydro problem's {@code user_extra_files}. Hydro lays them beside a submission, which it calls
 * foo, and compiles more than that only if a {@code compile.sh} says so. The script is never run
 * here: it is read, and must be one call of the compiler.
 */
final class HydroGrader {
  private static final String SCRIPT = "compile.sh";
  private static final Pattern NO_COMMAND = Pattern.compile("(#.*|set -[eux]+)?");
  private static final Pattern FLAG =
      Pattern.compile("-O[0-3s]?|--?std=[\\w+]+|-W[a-z-]+|-[wg]|-D\\w+(=\\w+)?");

  /** What the judge's own command has already, and the folder of the site's own headers. */
  private static final List<String> NEEDLESS = List.of("-lm", "-I.", "-I/include");

  private final ProblemFolder folder;
  private final Path data;
  private final Map<String, YamlNode> listed = new LinkedHashMap<>();

  HydroGrader(ProblemFolder folder, Path data, YamlNode config) {
    this.folder = folder;
    this.data = data;
    config
        .items("user_extra_files")
        .forEach(node -> listed.put(FilenameUtils.getName(node.text()), node));
    // Setters list it for their own solution's sake.
    listed.remove("testlib.h");
  }

  void addTo(Rules.Builder rules) {
    YamlNode script = listed.get(SCRIPT);
    List<String> compiled = script == null ? List.of() : readScript(script, rules);
    List<NamedFile> files = new ArrayList<>();
    listed.forEach(
        (name, node) -> {
          if (compiled.contains(name)
              || folder.sources().isHeader(FilenameUtils.getExtension(name))) {
            files.add(NamedFile.of(file(node)));
          } else if (!name.equals(SCRIPT)) {
            throw node.error(HydroMessage.USER_EXTRA_FILES.with(name));
          }
        });
    rules.includes = Graders.of(folder, files, "foo");
  }

  /** Sets the script's language and flags, and returns the sources that it adds. */
  private List<String> readScript(YamlNode script, Rules.Builder rules) {
    List<String> commands =
        TextFiles.readSettings(file(script))
            .lines()
            .map(String::strip)
            .filter(NO_COMMAND.asMatchPredicate().negate())
            .toList();
    List<String> words = new ArrayList<>(List.of(String.join(" ; ", commands).split("\\s+", -1)));
    String compiler = words.remove(0).replaceFirst("^/usr/bin/", "");
    String language = compiler.equals("gcc") ? "c" : "cpp";
    int output = Collections.indexOfSubList(words, List.of("-o", "foo"));
    if (!List.of("gcc", "g++").contains(compiler) || output < 0) {
      throw script.error(HydroMessage.COMPILE_SCRIPT.with());
    }
    words.subList(output, output + 2).clear();
    words.removeAll(NEEDLESS);
    List<String> flags = words.stream().filter(FLAG.asMatchPredicate()).toList();
    words.removeAll(flags);
    if (!words.remove(language.equals("c") ? "foo.c" : "foo.cc")
        || !words.stream().allMatch(word -> isListedSource(word, language))) {
      throw script.error(HydroMessage.COMPILE_SCRIPT.with());
    }
    rules.flags = List.of(new Rules.Flags(language, flags));
    rules.languages = List.of(language);
    return words;
  }

  private boolean isListedSource(String name, String language) {
    return listed.containsKey(name)
        && folder
            .sources()
            .languageOf(FilenameUtils.getExtension(name))
            .equals(Optional.of(language));
  }

  private Path file(YamlNode name) {
    return name.as(typed -> HydroPackage.file(folder, data, typed));
  }
}
