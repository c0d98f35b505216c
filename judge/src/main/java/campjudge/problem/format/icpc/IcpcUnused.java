package campjudge.problem.format.icpc;

import campjudge.problem.BadInputException;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.loose.ProgramRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds what looks like a checker, an interactor or a grader that an ICPC package would not run.
 */
record IcpcUnused(IcpcPrograms programs, IcpcNode data) {
  /** Not shell scripts, with which setters look after their packages. */
  private static final Pattern PROGRAM_FILE =
      Pattern.compile("(?i)[^.]+(\\.(c|cc|cpp|cxx|java|py|pas|dpr|kt|go|rs|cs|exe|jar)(\\.txt)?)?");

  /**
   * Refuses such a program, unless the package says outright that it does without.
   *
   * @param checked whether a validator of the package, or a checker in judge.yaml, judges outputs
   * @return a phrase for each that it does without
   */
  List<String> account(boolean checked) {
    ProblemFolder folder = programs.folder();
    IcpcMetadata metadata = programs.metadata();
    List<String> phrases = new ArrayList<>();
    List<Path> entries =
        Stream.of(folder.root(), data.path, data.path.resolve("secret"))
            .distinct()
            .flatMap(directory -> folder.list(directory).stream())
            .toList();
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      ProgramRole role = ProgramRole.of(entry).filter(unused -> isProgram(entry)).orElse(null);
      if (!checked && role == ProgramRole.CHECKER) {
        if (metadata.yaml().get("validation").isEmpty()) {
          throw new BadInputException(entry, "would be ignored; " + remedyForChecker(name));
        }
        phrases.add(name + " is not run, as validation is default");
      } else if (!metadata.interactive() && role == ProgramRole.INTERACTOR) {
        throw new BadInputException(
            entry,
            "would be ignored; an ICPC package's interactor is its output validator, and problem.yaml has to say 'interactive'");
      } else if (role == ProgramRole.GRADER) {
        if (!name.equals("graders") || data.inherited("grading").isEmpty()) {
          throw new BadInputException(
              entry,
              "would be ignored; custom graders are not supported, and code that is built with a submission belongs in include/; move or remove it");
        }
        phrases.add("graders is not run, as grading is default");
      }
    }
    // BAPCtools keeps most tests out of a repository, and makes them from this file.
    if (folder.has("generators/generators.yaml")) {
      phrases.add("generators.yaml is not run: only the tests already in data count");
    }
    return phrases;
  }

  private String remedyForChecker(String name) {
    boolean legacy = programs.metadata().legacy();
    if (!legacy && name.matches("output_validators?")) {
      return "it holds no source with a name that the format allows; add one, or remove the folder";
    }
    return name.matches("output_validators?")
        ? "add 'validation: custom' to problem.yaml, or 'validation: default' to do without it"
        : "name it as 'checker' in judge.yaml, or remove it; an ICPC validator belongs in "
            + (legacy ? "output_validators" : "output_validator");
  }

  /** A folder of tests, or of a test's files, may have such a name too. */
  private boolean isProgram(Path entry) {
    String name = entry.getFileName().toString();
    if (!programs.folder().tree().isFolder(entry)) {
      return !name.startsWith("-") && PROGRAM_FILE.matcher(name).matches();
    }
    return !name.matches("-.*|.*\\.files")
        && data.all().noneMatch(node -> node.path.equals(entry))
        && programs.folder().list(entry).stream()
            .anyMatch(file -> !file.getFileName().toString().matches("(?i)readme.*"));
  }
}
