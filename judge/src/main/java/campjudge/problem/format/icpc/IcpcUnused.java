package campjudge.problem.format.icpc;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Settings;
import campjudge.problem.format.loose.ProgramRole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds what looks like a checker, an interactor or a grader that an ICPC package would not run.
 */
record IcpcUnused(IcpcPrograms programs, IcpcNode data, Settings settings) {
  private static final Pattern FILE_NAME = Pattern.compile("(?i)[^.]+(?:\\.([^.]+)(?:\\.txt)?)?");

  /** Programs that the judge cannot build. Not shell scripts, which setters keep as tools. */
  private static final Pattern OTHER_EXTENSION = Pattern.compile("(?i)pas|dpr|kt|go|rs|cs|exe|jar");

  /**
   * Refuses such a program, unless the package says outright that it does without.
   *
   * @param checked whether a validator of the package, or a checker in judge.yaml, judges outputs
   * @return a note for each that it does without
   */
  List<Message> refuseOrNote(boolean checked) {
    ProblemFolder folder = programs.folder();
    IcpcMetadata metadata = programs.metadata();
    List<Message> notes = new ArrayList<>();
    List<Path> entries =
        Stream.of(folder.root(), data.path, data.path.resolve("secret"))
            .distinct()
            .flatMap(directory -> folder.list(directory).stream())
            .filter(entry -> !settings.names(entry))
            .toList();
    for (Path entry : entries) {
      String name = entry.getFileName().toString();
      ProgramRole role = ProgramRole.of(entry).filter(unused -> isProgram(entry)).orElse(null);
      if (!checked && role == ProgramRole.CHECKER) {
        if (metadata.yaml().get("validation").isEmpty()) {
          throw new BadInputException(entry, checkerIgnored(name));
        }
        notes.add(IcpcMessage.CHECKER_NOT_RUN.with(name));
      } else if (!metadata.interactive() && role == ProgramRole.INTERACTOR) {
        throw new BadInputException(entry, IcpcMessage.INTERACTOR_IGNORED.with());
      } else if (role == ProgramRole.GRADER && !(name.equals("graders") && gradesByProgram())) {
        if (!name.equals("graders") || data.inherited("grading").isEmpty()) {
          throw new BadInputException(entry, IcpcMessage.GRADER_IGNORED.with());
        }
        notes.add(IcpcMessage.GRADERS_NOT_RUN.with());
      }
    }
    // BAPCtools keeps most tests out of a repository, and makes them from this file.
    if (folder.has("generators/generators.yaml")) {
      notes.add(IcpcMessage.GENERATORS_NOT_RUN.with());
    }
    return notes;
  }

  private boolean gradesByProgram() {
    return data.all().anyMatch(node -> node.files == null && IcpcLegacyScoring.isCustom(node));
  }

  private Message checkerIgnored(String name) {
    boolean legacy = programs.metadata().legacy();
    if (!name.matches("output_validators?")) {
      return IcpcMessage.CHECKER_IGNORED.with(legacy ? "output_validators" : "output_validator");
    }
    return legacy
        ? IcpcMessage.VALIDATOR_UNDECLARED.with()
        : IcpcMessage.VALIDATOR_WITHOUT_SOURCE.with();
  }

  /** A folder of tests, or of a test's files, may have such a name too. */
  private boolean isProgram(Path entry) {
    String name = entry.getFileName().toString();
    if (!programs.folder().tree().isFolder(entry)) {
      Matcher parts = FILE_NAME.matcher(name);
      return !name.startsWith("-")
          && parts.matches()
          && (parts.group(1) == null
              || programs.folder().sources().isSource(name)
              || OTHER_EXTENSION.matcher(parts.group(1)).matches());
    }
    return !name.matches("-.*|.*\\.files")
        && data.all().noneMatch(node -> node.path.equals(entry))
        && programs.folder().list(entry).stream()
            .anyMatch(file -> !file.getFileName().toString().matches("(?i)readme.*"));
  }
}
