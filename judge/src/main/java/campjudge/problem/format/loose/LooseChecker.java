package campjudge.problem.format.loose;

import campjudge.problem.BadInputException;
import campjudge.problem.Checker;
import campjudge.problem.NamedFile;
import campjudge.problem.Protocol;
import campjudge.problem.Rules;
import campjudge.problem.TaskKind;
import campjudge.problem.TextFiles;
import campjudge.problem.files.Locations;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.Graders;
import campjudge.problem.format.Settings;
import campjudge.problem.format.Tools;
import campjudge.problem.format.bare.ForeignFormats;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the checker and the interactor beside loose tests, and refuses those it cannot run. */
public final class LooseChecker {

  private static final String EXTENSION = "\\.[^.]+(\\.txt)*";
  private static final Pattern CHECKER = Pattern.compile("(?i)(check|checker|chk|spj)" + EXTENSION);
  private static final Pattern INTERACTOR = Pattern.compile("(?i)interactor" + EXTENSION);
  private static final Pattern LUOGU_LIBRARY = Pattern.compile("interactive_lib\\.cpp");
  private static final Pattern TEST = Pattern.compile("(?i).*\\.in(\\..*)?");

  private static final Pattern SOURCES_FOLDER = Pattern.compile("(?i)src|prog|files");
  private static final Pattern LEMON_CALL =
      Pattern.compile("registerLemonChecker\\s*\\(|\\[\\s*5\\s*\\]\\s*,\\s*[\"']w");

  private final ProblemFolder folder;
  private final @Nullable Checker chosen;
  private final @Nullable TaskKind kind;
  private final List<Path> files;
  private final List<Path> programs;
  private final List<Path> named;

  private LooseChecker(ProblemFolder folder, Path data, Settings settings) {
    this.folder = folder;
    chosen = settings.checker();
    kind = settings.task().kind();
    List<Path> paths = new ArrayList<>(List.of(data));
    paths.addAll(settings.task().programs());
    Optional.ofNullable(settings.reference()).ifPresent(paths::add);
    if (chosen instanceof Checker.External external) {
      external.programs().forEach(program -> paths.add(program.path()));
    }
    named = paths.stream().map(Locations::real).toList();
    files =
        Stream.of(data, folder.root())
            .distinct()
            .flatMap(place -> folder.list(place).stream())
            .filter(file -> ProgramRole.of(file).isEmpty() || !named.contains(Locations.real(file)))
            .filter(file -> !settings.names(file))
            .toList();
    // Thousands of the files may be tests, so each extension is looked up once.
    Map<String, Boolean> sourceEndings = new HashMap<>();
    programs =
        files.stream()
            .filter(
                file ->
                    ProgramRole.of(file).isPresent()
                        || sourceEndings.computeIfAbsent(ending(file), folder.sources()::isSource))
            .toList();
  }

  /** How the tests are run, and what judges them. */
  public record Found(TaskKind kind, Checker checker, List<Rules.Include> includes) {
    Found(TaskKind kind, Checker checker) {
      this(kind, checker, List.of());
    }

    /** The rules with this kind and grader. */
    public Rules over(Rules own) {
      return own.withKind(kind).with(rules -> rules.includes = includes);
    }
  }

  /** That of {@code judge.yaml}, else the programs beside the tests, else the NOIP's rule. */
  public static Found find(ProblemFolder folder, Path data, Settings settings) {
    return new LooseChecker(folder, data, settings).find();
  }

  private Found find() {
    Optional<Path> library = only(LUOGU_LIBRARY);
    refuseAny(
        lookalikes(ProgramRole.GRADER).filter(file -> !library.equals(Optional.of(file))),
        LooseMessage.GRADER);
    Optional<Path> grader = library.filter(file -> !holdsNoCode(file));
    Found found = withLibrary(library.filter(file -> grader.isEmpty() || checkerInteracts()));
    return new Found(
        found.kind(),
        found.checker(),
        Graders.of(folder, grader.map(NamedFile::of).stream().toList(), ""));
  }

  private boolean checkerInteracts() {
    return chosen == null
        && only(CHECKER)
            .filter(
                file -> TextFiles.readSettings(folder.file(file)).contains("registerInteraction"))
            .isPresent();
  }

  /**
   * @param placeholder Luogu's library, if it says that the checker is the interactor
   */
  private Found withLibrary(Optional<Path> placeholder) {
    if (kind instanceof TaskKind.Communication) {
      refuseAny(
          Stream.concat(lookalikes(ProgramRole.CHECKER), lookalikes(ProgramRole.INTERACTOR)),
          LooseMessage.BESIDE_MANAGER);
      return new Found(kind, new Checker.None());
    }
    Optional<Path> interactor = only(INTERACTOR);
    if (interactor.isEmpty() && placeholder.isPresent()) {
      return luoguInteractor(placeholder.get());
    }
    Checker checker = chosen != null ? chosen : besideTests();
    if (interactor.isPresent()) {
      return interactive(
          folder.file(interactor.get()), checker != null ? checker : new Checker.None());
    }
    refuseAny(lookalikes(ProgramRole.INTERACTOR), LooseMessage.UNUSABLE_INTERACTOR);
    return new Found(new TaskKind.Batch(), checker != null ? checker : new Checker.Lines());
  }

  private Found interactive(Path interactor, Checker checker) {
    return new Found(
        new TaskKind.Interactive(Tools.of(folder, interactor), Protocol.TESTLIB, false), checker);
  }

  /** On Luogu, an empty library says that the checker talks with the program. */
  private Found luoguInteractor(Path library) {
    if (chosen instanceof Checker.External) {
      throw new BadInputException(library, LooseMessage.LIBRARY_AND_CHECKER.with());
    }
    Path source =
        only(CHECKER)
            .map(folder::file)
            .filter(file -> !TextFiles.readSettings(file).contains("registerTestlibCmd"))
            .orElseThrow(
                () ->
                    new BadInputException(library, LooseMessage.LIBRARY_WITHOUT_INTERACTOR.with()));
    return interactive(source, new Checker.None());
  }

  private boolean holdsNoCode(Path file) {
    return TextFiles.readSettings(folder.file(file))
        .replaceAll("//.*|(?s:/\\*.*?\\*/)", "")
        .isBlank();
  }

  private @Nullable Checker besideTests() {
    Optional<Path> source = only(CHECKER).map(folder::file);
    if (source.isPresent()) {
      String text = TextFiles.readSettings(source.get());
      boolean lemon = LEMON_CALL.matcher(text).find() && !text.contains("registerTestlibCmd");
      return Checker.External.assumed(
          Tools.of(folder, source.get()), lemon ? Protocol.LEMON : Protocol.TESTLIB);
    }
    refuseAny(lookalikes(ProgramRole.CHECKER), LooseMessage.UNUSABLE_CHECKER);
    return null;
  }

  private static void refuseAny(Stream<Path> files, LooseMessage why) {
    Optional<Path> first = files.findFirst();
    if (first.isPresent()) {
      throw new BadInputException(first.get(), why.with());
    }
  }

  private Stream<Path> lookalikes(ProgramRole role) {
    Stream<Path> inSubfolders =
        matching(files, SOURCES_FOLDER)
            .filter(folder.tree()::isFolder)
            .flatMap(place -> folder.list(place).stream().filter(this::isSource));
    return Stream.concat(programs.stream(), inSubfolders)
        .filter(
            file ->
                (ProgramRole.of(file).equals(Optional.of(role)) && !isAboutTests(file))
                    || callsTestlibAs(role, file))
        .filter(file -> !named.contains(Locations.real(file)));
  }

  /** The name from its first dot on. */
  private static String ending(Path file) {
    String name = file.getFileName().toString();
    return name.substring(Math.max(0, name.indexOf('.')));
  }

  private boolean isSource(Path file) {
    return folder.sources().isSource(file.getFileName().toString());
  }

  private boolean callsTestlibAs(ProgramRole role, Path file) {
    return role != ProgramRole.GRADER
        && isSource(file)
        && ForeignFormats.begins(
            file, role == ProgramRole.CHECKER ? "registerTestlibCmd(" : "registerInteraction(");
  }

  /** Beside manager1.in, manager.cpp is a solution; and a folder may hold tests, or nothing. */
  private boolean isAboutTests(Path path) {
    if (Files.isDirectory(path)) {
      List<Path> entries = folder.list(path);
      return entries.isEmpty()
          || (matching(entries, TEST).findAny().isPresent()
              && entries.stream().allMatch(entry -> ProgramRole.of(entry).isEmpty()));
    }
    String stem = ProgramRole.stemOf(path);
    // These are ordinary names of problems, and so of their solutions.
    if (stem.equalsIgnoreCase(folder.name()) && stem.matches("(?i)compare|judge|manager")) {
      return true;
    }
    var sameName = Pattern.compile("(?i)" + Pattern.quote(stem) + "[-_.\\d]*\\.in(\\..*)?");
    return matching(files, sameName).findAny().isPresent();
  }

  private static Stream<Path> matching(List<Path> paths, Pattern name) {
    return paths.stream().filter(file -> name.matcher(file.getFileName().toString()).matches());
  }

  /** The source file that has such a name. */
  private Optional<Path> only(Pattern name) {
    List<Path> found = matching(programs, name).filter(this::isSource).toList();
    if (found.size() > 1) {
      throw new BadInputException(found.get(0), LooseMessage.AMBIGUOUS.with(found.get(1)));
    }
    return found.stream().findFirst();
  }
}
