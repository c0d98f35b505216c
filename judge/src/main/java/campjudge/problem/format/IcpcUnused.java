package campjudge.problem.format;

import campjudge.problem.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds what looks like a checker, an interactor or a grader that an ICPC package would not run.
 */
record IcpcUnused(IcpcPrograms programs, IcpcNode data) {
  private static final String ENDING =
      "(\\.(c|cc|cpp|cxx|java|py|pas|dpr|kt|go|rs|cs|exe|jar)(\\.txt)?)?";
  private static final Pattern CHECKER =
      Pattern.compile("(?i)(checkers?|check|chk|spj|output[-_ ]?validators?)" + ENDING);
  private static final Pattern INTERACTOR = Pattern.compile("(?i)interactors?" + ENDING);
  private static final Pattern GRADER = Pattern.compile("(?i)graders?" + ENDING);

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
      if (!checked && CHECKER.matcher(name).matches() && isProgram(entry)) {
        if (metadata.yaml().get("validation").isEmpty()) {
          throw new BadInputException(entry, "would be ignored; " + remedyForChecker(name));
        }
        phrases.add(name + " is not run, as validation is default");
      } else if (!metadata.interactive()
          && INTERACTOR.matcher(name).matches()
          && isProgram(entry)) {
        throw new BadInputException(
            entry,
            "would be ignored; an ICPC package's interactor is its output validator, and problem.yaml has to say 'interactive'");
      } else if (GRADER.matcher(name).matches() && isProgram(entry)) {
        if (!name.equals("graders") || data.inherited("grading").isEmpty()) {
          throw new BadInputException(
              entry,
              "would be ignored; custom graders are not supported, and code that is built with a submission belongs in include/; move or remove it");
        }
        phrases.add("graders is not run, as grading is default");
      }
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

  /** A folder of tests may have such a name too. */
  private boolean isProgram(Path entry) {
    return !programs.folder().tree().isFolder(entry)
        || (programs.folder().list(entry).stream()
                .anyMatch(file -> !file.getFileName().toString().matches("(?i)readme.*"))
            && data.all().noneMatch(node -> node.path.equals(entry)));
  }
}
