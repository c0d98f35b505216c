package campjudge.problem.format;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.Protocol;
import campjudge.problem.TextFiles;
import campjudge.problem.Tool;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the checker and the interactor that lie beside loose tests. */
final class LooseChecker {
  private static final String SOURCE = "\\.(c|cc|cpp|cxx|py|java|pas)(\\.txt)*";
  private static final String CHECKER_NAME = "(?i)(check|checker|chk|spj)";
  private static final Pattern CHECKER = Pattern.compile(CHECKER_NAME + SOURCE);
  private static final Pattern BINARY = Pattern.compile(CHECKER_NAME + "(\\.exe)?");
  private static final Pattern INTERACTOR = Pattern.compile("(?i)interactor" + SOURCE);
  private static final Pattern GRADER = Pattern.compile("(?i)(grader|interactive_lib)" + SOURCE);
  private static final Pattern LEMON_CALL =
      Pattern.compile("registerLemonChecker\\s*\\(\\s*argc|argv\\s*\\[\\s*5\\s*\\]\\s*,\\s*\"w");
  private static final Pattern TESTLIB_CALL = Pattern.compile("registerTestlibCmd\\s*\\(\\s*arg");

  private final ProblemFolder folder;
  private final List<Path> files;

  private LooseChecker(ProblemFolder folder, Path data) {
    this.folder = folder;
    files =
        Stream.of(data, folder.root())
            .distinct()
            .flatMap(place -> folder.list(place).stream())
            .toList();
  }

  /** That of {@code judge.yaml}, else the programs beside the tests, else the NOIP's rule. */
  static Checker find(ProblemFolder folder, Path data, Settings settings) {
    return new LooseChecker(folder, data).find(settings.checker());
  }

  private Checker find(@Nullable Checker chosen) {
    Optional<Path> grader = only(GRADER);
    if (grader.isPresent()) {
      throw new BadInputException(
          grader.get(), "graders that are built with the solution are not supported");
    }
    Checker checker = chosen != null ? chosen : besideTests();
    return only(INTERACTOR)
        .<Checker>map(
            file ->
                new Checker.Interactive(
                    new Tool(folder.file(file)), Protocol.TESTLIB, List.of(), checker))
        .orElse(checker != null ? checker : new Checker.Lines());
  }

  private @Nullable Checker besideTests() {
    Optional<Path> source = only(CHECKER);
    if (source.isPresent()) {
      return program(folder.file(source.get()));
    }
    Optional<Path> binary = named(BINARY).filter(folder.tree()::isFile).findFirst();
    if (binary.isPresent()) {
      throw new BadInputException(
          binary.get(),
          "is a checker with no source, and binaries are not run; add its source, or set 'checker: lines' in judge.yaml to do without it");
    }
    return null;
  }

  private Stream<Path> named(Pattern name) {
    return files.stream().filter(file -> name.matcher(file.getFileName().toString()).matches());
  }

  private Optional<Path> only(Pattern name) {
    List<Path> found = named(name).toList();
    if (found.size() > 1) {
      throw new BadInputException(
          found.get(0), "may be meant, but so may " + found.get(1) + "; remove one");
    }
    return found.stream().findFirst();
  }

  /** Calling a checker in the wrong way would give wrong verdicts, so its source has to tell. */
  private static Checker program(Path file) {
    String source = TextFiles.readSettings(file);
    boolean lemon = LEMON_CALL.matcher(source).find();
    if (lemon == TESTLIB_CALL.matcher(source).find()) {
      throw new BadInputException(
          file,
          "is not clearly a testlib or a Lemon checker; in judge.yaml, set 'checker: "
              + file.getFileName()
              + "' to call it as testlib's are, or 'checker: lines' to do without it");
    }
    return new Checker.External(
        List.of(new Tool(file)), lemon ? Protocol.LEMON : Protocol.TESTLIB, List.of());
  }
}
