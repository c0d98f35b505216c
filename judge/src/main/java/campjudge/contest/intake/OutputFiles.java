package campjudge.contest.intake;

import campjudge.contest.Contest.HandIn;
import campjudge.contest.Note;
import campjudge.contest.OutputNames;
import campjudge.language.Outputs;
import campjudge.message.Message;
import campjudge.problem.TestCase;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Picks one student's files for an output-only problem, at most one for each test. */
final class OutputFiles {
  private final WantedSource problem;
  private final List<WantedSource> all;
  private final Candidates matching;
  private final Outputs outputs;

  OutputFiles(WantedSource problem, List<WantedSource> all, Candidates matching) {
    this.problem = problem;
    this.all = all;
    this.matching = matching;
    outputs = new Outputs(problem.slot().problem());
  }

  Optional<HandIn> pick(
      List<StudentFile> files, boolean strictNames, Workspace workspace, StudentNotes notes)
      throws IOException {
    Map<TestCase, StudentFile> chosen = new LinkedHashMap<>();
    List<StudentFile> passedOver = new ArrayList<>();
    for (StudentFile file : files.stream().sorted(order()).toList()) {
      List<TestCase> tests = testsOf(file);
      if (tests.isEmpty() || isForAnotherProblem(file)) {
        continue;
      }
      boolean fits = strictNames ? isStrictlyRight(file) : isMeant(file);
      if (!fits || tests.size() > 1 || chosen.putIfAbsent(tests.get(0), file) != null) {
        passedOver.add(file);
      }
    }
    if (!passedOver.isEmpty()) {
      Message reason =
          IntakeMessage.OUTPUTS_PASSED_OVER.with(
              problem.name(), notes.naming(passedOver), problem.pathOf(outputs.example()));
      if (chosen.isEmpty()) {
        notes.reject(
            hasAskedName(passedOver.get(0)) ? Note.Kind.WRONG_PLACE : Note.Kind.WRONG_NAME,
            problem,
            reason);
      } else {
        notes.remark(reason);
      }
    }
    notes.account(List.copyOf(chosen.values()));
    if (chosen.isEmpty()) {
      return Optional.empty();
    }
    var names = new OutputNames(problem.slot().problem());
    List<String> missing = names.besides(chosen.keySet());
    if (!missing.isEmpty()) {
      notes.remark(IntakeMessage.OUTPUTS_MISSING.with(problem.name(), Message.list(missing)));
    }
    StudentFile first = chosen.values().iterator().next();
    String label = FilenameUtils.getPathNoEndSeparator(first.label());
    Path folder = workspace.newFolder();
    for (Map.Entry<TestCase, StudentFile> output : chosen.entrySet()) {
      StudentFile file = output.getValue();
      if (!Files.isReadable(file.path())) {
        return Optional.of(new HandIn(problem.name(), file.path(), file.label()));
      }
      Files.copy(file.path(), Workspace.placeIn(folder, names.of(output.getKey())));
    }
    return Optional.of(new HandIn(problem.name(), folder, label));
  }

  /** As for sources. Neither dates nor the order of listing have a say. */
  private Comparator<StudentFile> order() {
    return Comparator.<StudentFile, Boolean>comparing(file -> file.path().toFile().length() == 0)
        .thenComparing(file -> !isStrictlyRight(file))
        .thenComparing(StudentFile::zipped)
        .thenComparing(file -> matching.folderOf(file).isEmpty())
        .thenComparing(file -> file.folders().size())
        .thenComparing(file -> !hasAskedName(file))
        .thenComparing(StudentFile::label, new NaturalOrder());
  }

  /** The NOI asks for road1.out, even if the test is just 1. */
  private List<TestCase> testsOf(StudentFile file) {
    String folders = String.join("/", file.folders()) + "/";
    List<TestCase> tests = outputs.testsOf(folders + file.name());
    String prefix = "^" + Pattern.quote(TypedNames.key(problem.name())) + "[-_.]?";
    return tests.isEmpty()
        ? outputs.testsOf(folders + TypedNames.key(file.name()).replaceFirst(prefix, ""))
        : tests;
  }

  /** It lies in another's folder, or is what a program for another writes. */
  private boolean isForAnotherProblem(StudentFile file) {
    String name = TypedNames.key(file.name());
    return matching
        .folderOf(file)
        .map(owner -> !owner.is(problem))
        .orElseGet(
            () ->
                all.stream()
                    .filter(other -> !other.is(problem))
                    .anyMatch(other -> other.programWrites(name)));
  }

  /** Outside the problem's folder, a name such as 1.out could be left from trying any program. */
  private boolean isMeant(StudentFile file) {
    return matching.folderOf(file).isPresent()
        || all.size() == 1
        || isStrictlyRight(file)
        || TypedNames.key(file.name()).startsWith(TypedNames.key(problem.name()));
  }

  private boolean isStrictlyRight(StudentFile file) {
    return file.folders().equals(problem.folders()) && hasAskedName(file);
  }

  /** The answer's name, or that name as the NOI asks for it. */
  private boolean hasAskedName(StudentFile file) {
    return testsOf(file).stream()
        .map(outputs::nameFor)
        .anyMatch(
            name -> file.name().equals(name) || file.name().equals(name.replace(".ans", ".out")));
  }
}
