package campjudge.contest.intake;

import campjudge.contest.Contest.HandIn;
import campjudge.contest.Note;
import campjudge.language.Languages;
import campjudge.language.Outputs;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.TypedNames;
import campjudge.problem.format.lemon.LemonTask;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Picks one student's program or outputs for each problem, and notes every guess. */
final class HandIns {
  private final Candidates matching;
  private final boolean strictNames;
  private final Workspace workspace;
  private final StudentFiles found;
  private final StudentNotes notes;
  private final Map<StudentFile, SourceName> sources = new LinkedHashMap<>();
  private final List<Candidate> candidates;

  HandIns(
      StudentFiles found,
      Candidates matching,
      Languages languages,
      Workspace workspace,
      boolean strictNames,
      StudentNotes notes) {
    this.found = found;
    this.matching = matching;
    this.workspace = workspace;
    this.strictNames = strictNames;
    this.notes = notes;
    for (StudentFile file : found.files()) {
      SourceName.parse(file.name(), languages).ifPresent(name -> sources.put(file, name));
    }
    candidates = matching.among(sources);
  }

  List<HandIn> pick(List<WantedSource> problems) throws IOException {
    List<HandIn> handIns = new ArrayList<>();
    for (StudentFiles.Unopened unopened : found.unopened()) {
      notes.reject(
          Note.Kind.NOT_OPENED, matching.meantBy(unopened.file()).orElse(null), unopened.why());
    }
    for (WantedSource problem : problems) {
      if (problem.takesOutputs()) {
        Optional<HandIn> outputs =
            new OutputFiles(problem, problems, matching)
                .pick(found.files(), strictNames, workspace, notes)
                .or(() -> unreadable(problem));
        outputs.ifPresentOrElse(handIns::add, () -> noteNoOutputs(problem));
        continue;
      }
      if (!problem.parts().isEmpty()) {
        takeParts(problem).or(() -> unreadable(problem)).ifPresent(handIns::add);
        continue;
      }
      List<Candidate> own =
          candidates.stream()
              .filter(candidate -> candidate.problem().is(problem) && !isSupplied(candidate))
              .sorted(Candidate.ORDER)
              .toList();
      Optional<Candidate> best = best(own);
      if (best.isPresent()) {
        handIns.add(take(best.get(), own));
      } else {
        noteAbsence(problem, own);
        unreadable(problem).ifPresent(handIns::add);
      }
    }
    Set<StudentFile> matched = candidates.stream().map(Candidate::file).collect(Collectors.toSet());
    List<StudentFile> strays =
        unused(
            sources.keySet().stream()
                .filter(file -> !matched.contains(file))
                .filter(file -> problems.stream().noneMatch(problem -> problem.supplies(file))));
    if (!strays.isEmpty()) {
      notes.reject(
          Note.Kind.WRONG_NAME, null, IntakeMessage.MATCHES_NO_PROBLEM.with(notes.naming(strays)));
    }
    List<StudentFile> rest = notes.unaccounted(found.files());
    if (handIns.isEmpty() && sources.isEmpty() && !rest.isEmpty()) {
      notes.reject(Note.Kind.WRONG_FILE, null, IntakeMessage.NO_SOURCES.with(notes.naming(rest)));
    }
    notes.ignoreRest(found.files());
    return handIns;
  }

  /** The files that a problem asks for by name, each under the name that it is compiled as. */
  private Optional<HandIn> takeParts(WantedSource problem) throws IOException {
    Path folder = workspace.newFolder();
    List<String> labels = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (LemonTask.SourceFile part : problem.parts()) {
      String wanted = problem.pathOf(part.path().replace('\\', '/'));
      StudentFile file = fileAt(wanted).orElse(null);
      if (file == null) {
        missing.add(wanted);
        continue;
      }
      notes.account(List.of(file));
      if (!Files.isReadable(file.path())) {
        return Optional.of(new HandIn(problem.name(), file.path(), file.label()));
      }
      Project.copy(file, folder.resolve(part.name()), SourceReader.MAX_BYTES);
      labels.add(file.label());
    }
    Message absent = IntakeMessage.PARTS_MISSING.with(problem.name(), Message.list(missing));
    List<StudentFile> others = unused(filesFor(problem));
    if (labels.isEmpty() && !others.isEmpty()) {
      notes.reject(
          Note.Kind.WRONG_NAME,
          problem,
          IntakeMessage.PASSED_OVER.with(absent, notes.naming(others)));
    } else if (!missing.isEmpty()) {
      notes.remark(absent);
    }
    return labels.isEmpty()
        ? Optional.empty()
        : Optional.of(new HandIn(problem.name(), folder, String.join(" + ", labels)));
  }

  private Optional<StudentFile> fileAt(String path) {
    return found.files().stream()
        .filter(file -> file.ownPath().equals(path))
        .findFirst()
        .or(
            () ->
                found.files().stream()
                    .filter(
                        file ->
                            !strictNames
                                && TypedNames.withoutAddedTxt(TypedNames.key(file.ownPath()))
                                    .equals(TypedNames.key(path)))
                    .findFirst());
  }

  /** A file that is named after the problem is the student's, whatever the problem brings. */
  private static boolean isSupplied(Candidate candidate) {
    return candidate.likeness() != Candidate.Likeness.SAME_NAME
        && candidate.problem().supplies(candidate.file());
  }

  private Optional<Candidate> best(List<Candidate> own) throws IOException {
    if (strictNames) {
      return own.stream().filter(Candidate::isStrictlyRight).findFirst();
    }
    // Where names do not tell a project's entry from its parts, the text does.
    if (own.size() > 1 && own.get(0).likeness().compareTo(Candidate.Likeness.MAIN) > 0) {
      for (Candidate candidate : own) {
        if (candidate.file().hasMain()) {
          return Optional.of(candidate);
        }
      }
    }
    return own.stream().findFirst();
  }

  private HandIn take(Candidate chosen, List<Candidate> own) throws IOException {
    String problem = chosen.problem().name();
    String label = chosen.file().label();
    Project project = Project.around(chosen, strictNames ? List.of() : neighboursOf(chosen));
    notes.account(List.of(chosen.file()));
    notes.account(project.companions());
    List<StudentFile> passedOver = unused(own.stream().map(Candidate::file));
    List<String> companions = project.companions().stream().map(StudentFile::name).toList();
    if (chosen.isGuess() || !passedOver.isEmpty() || !companions.isEmpty()) {
      Message took =
          companions.isEmpty()
              ? IntakeMessage.TOOK.with(problem, label)
              : IntakeMessage.TOOK_WITH.with(problem, label, Message.list(companions));
      notes.remark(
          passedOver.isEmpty()
              ? took
              : IntakeMessage.PASSED_OVER.with(took, notes.naming(passedOver)));
    }
    if (chosen.name().language() == null) {
      notes.remark(IntakeMessage.UNKNOWN_LANGUAGE.with(problem, label));
    }
    return new HandIn(problem, project.place(workspace), label);
  }

  /** The files in the problem's folder, or else beside the source, that answer no problem. */
  private List<StudentFile> neighboursOf(Candidate chosen) {
    StudentFile entry = chosen.file();
    Set<StudentFile> answers =
        candidates.stream()
            .filter(other -> other.likeness() != Candidate.Likeness.NONE)
            .map(Candidate::file)
            .collect(Collectors.toSet());
    Path home = Objects.requireNonNull(entry.path().getParent());
    List<StudentFile> others =
        found.files().stream()
            .filter(file -> !file.equals(entry) && !answers.contains(file))
            .filter(file -> !chosen.problem().supplies(file))
            .toList();
    Path folder = home;
    for (int i = entry.folders().size() - 1; i >= 0; i--) {
      Path root = folder;
      if (matching.named(TypedNames.key(entry.folders().get(i))).isPresent()) {
        return others.stream().filter(file -> file.path().startsWith(root)).toList();
      }
      folder = folder.resolveSibling("");
    }
    return others.stream().filter(file -> home.equals(file.path().getParent())).toList();
  }

  private void noteAbsence(WantedSource problem, List<Candidate> rejected) {
    if (!rejected.isEmpty()) {
      notes.reject(
          rejected.get(0).isSpeltRight() ? Note.Kind.WRONG_PLACE : Note.Kind.WRONG_NAME,
          problem,
          IntakeMessage.NOT_STRICTLY_NAMED.with(
              problem.name(),
              notes.naming(rejected.stream().map(Candidate::file).toList()),
              problem.pathWith(TypedNames.key(rejected.get(0).name().extension()))));
      return;
    }
    List<StudentFile> others =
        unused(
            filesFor(problem).filter(file -> !sources.containsKey(file) || problem.supplies(file)));
    if (!others.isEmpty()) {
      notes.reject(
          Note.Kind.WRONG_FILE,
          problem,
          IntakeMessage.NO_SOURCE_FOR_PROBLEM.with(problem.name(), notes.naming(others)));
    }
  }

  private void noteNoOutputs(WantedSource problem) {
    List<StudentFile> others = unused(filesFor(problem));
    if (!others.isEmpty()) {
      notes.reject(
          Note.Kind.WRONG_FILE,
          problem,
          IntakeMessage.NO_OUTPUTS.with(
              problem.name(),
              new Outputs(problem.slot().problem()).example(),
              notes.naming(others)));
    }
  }

  private Stream<StudentFile> filesFor(WantedSource problem) {
    return found.files().stream()
        .filter(file -> matching.meantBy(file).filter(problem::is).isPresent());
  }

  /** A path that cannot be opened, so that the result is a judge error rather than a blank. */
  private Optional<HandIn> unreadable(WantedSource problem) {
    return found.unreadable().stream()
        .filter(folder -> matching.folderOf(folder).map(problem::is).orElse(true))
        .findFirst()
        .map(
            folder ->
                new HandIn(problem.name(), folder.path().resolve(problem.name()), folder.label()));
  }

  private List<StudentFile> unused(Stream<StudentFile> files) {
    return notes.unaccounted(files.toList());
  }
}
