package campjudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * The small working problem that a setter starts from. In its resources, lines between {@code @if
 * grader}, {@code @else} and {@code @end} depend on an option, and {@code @MAIN@} stands for the
 * main function of the file's language.
 */
public record Template(Language language, boolean subtasks, boolean grader) {
  private static final Pattern CONDITIONAL =
      Pattern.compile("(?ms)^@if (!?)(grader|subtasks)\n(.*?)(?:^@else\n(.*?))?^@end\n");

  /** What the problem's own programs are written in. */
  public enum Language {
    JAVA("java"),
    CPP("cpp"),
    PYTHON("py");

    private final String extension;

    Language(String extension) {
      this.extension = extension;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Writes all but the tests, into a folder that is new or holds only hidden files. */
  public void writeTo(Path folder) throws IOException {
    try {
      Files.createDirectories(folder);
      try (Stream<Path> entries = Files.list(folder)) {
        if (entries.anyMatch(entry -> !entry.getFileName().toString().startsWith("."))) {
          throw new BadInputException(folder, GenerateMessage.FOLDER_NOT_EMPTY.with());
        }
      }
      for (Map.Entry<String, String> file : files().entrySet()) {
        Files.writeString(
            Workspace.placeIn(folder, file.getKey()),
            file.getValue(),
            StandardOpenOption.CREATE_NEW);
      }
    } catch (FileSystemException e) {
      throw new BadInputException(folder, GenerateMessage.FOLDER_NOT_MADE.with());
    }
  }

  /** The text of each file, by name. */
  private Map<String, String> files() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String name :
        List.of(
            "problem.yaml",
            "judge.yaml",
            "statement/problem.en.md",
            "statement/problem.zh.md",
            "generators/sample.txt")) {
      files.put(name, filled(name, language));
    }
    for (String program :
        List.of(
            "generators/Numbers",
            "input_validators/Validate",
            "submissions/accepted/Linear",
            "submissions/wrong_answer/EmptyRun",
            "submissions/wrong_answer/Overflow",
            "submissions/time_limit_exceeded/Quadratic")) {
      String name = program + "." + language.extension;
      // Python's integers do not overflow.
      if (!name.endsWith("Overflow.py")) {
        files.put(name, filled(language + "/" + name, language));
      }
    }
    if (subtasks) {
      files.put("submissions/submissions.yaml", filled("submissions/submissions.yaml", language));
    }
    if (grader) {
      files.put("grader/bestrun.h", filled("grader/bestrun.h", language));
      for (Language each : Language.values()) {
        String name = "grader." + each.extension;
        String text = filled("grader/" + name, each);
        files.put("grader/" + name, text);
        files.put("attachments/" + name, text);
      }
    }
    return files;
  }

  private String filled(String name, Language of) throws IOException {
    return chosenLines(resource("template/" + name))
        .replace("@MAIN@\n", chosenLines(resource("template/" + of + "/main.txt")))
        .replace("@EXT@", of.extension)
        .replace("@UUID@", UUID.randomUUID().toString());
  }

  private String chosenLines(String text) {
    return CONDITIONAL
        .matcher(text)
        .replaceAll(
            block -> {
              boolean option = block.group(2).equals("grader") ? grader : subtasks;
              String kept = block.group(option == block.group(1).isEmpty() ? 3 : 4);
              return kept == null ? "" : Matcher.quoteReplacement(kept);
            });
  }

  public static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/campjudge/author/" + name, UTF_8);
  }
}
