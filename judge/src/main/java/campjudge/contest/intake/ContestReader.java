package campjudge.contest.intake;

import campjudge.contest.Contest;
import campjudge.contest.Note;
import campjudge.language.Languages;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.ProblemSource;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.format.lemon.LemonContest;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a contest's folder, in our layout or LemonLime's. */
public final class ContestReader {

  /** A problem that is read only if the contest uses it. */
  private record Offer(String name, Loading loading, boolean flat, boolean eitherPlace) {}

  private interface Loading {
    Problem load() throws IOException, InterruptedException;
  }

  private final Languages languages;
  private final Workspace workspace;
  private final ProblemSource loader;
  private final Overrides overrides;

  /**
   * @param overrides for the problems of a Lemon contest, which the loader never sees
   */
  public ContestReader(
      Languages languages, Workspace workspace, ProblemSource loader, Overrides overrides) {
    this.languages = languages;
    this.workspace = workspace;
    this.loader = loader;
    this.overrides = overrides;
  }

  /** What is wrong with one student's files is a note; the rest is a {@link BadInputException}. */
  public Contest read(Path dir, boolean strictNames) throws IOException, InterruptedException {
    if (Files.isRegularFile(dir)) {
      throw new BadInputException(dir, "is a file; give the contest's folder");
    }
    Optional<LemonContest> lemon = lemonFile(dir).map(LemonContest::read);
    ContestFile settings = ContestFile.read(dir);
    List<Note> notes = new ArrayList<>();
    Consumer<String> general = text -> notes.add(new Note(null, text));

    var students = new Students(dir.resolve(lemon.isPresent() ? "source" : "submissions"), notes);
    lemon.ifPresent(contest -> students.expect(contest.contestants()));
    settings.roster().ifPresent(students::follow);
    if (students.origins().isEmpty()) {
      throw new BadInputException(
          dir,
          "has no students; give each a folder in "
              + (lemon.isPresent() ? "source/" : "submissions/"));
    }

    List<Offer> own =
        lemon.isPresent() ? offers(lemon.get(), general) : offers(dir, settings, general);
    List<Wanted> problems = load(dir, select(own, settings, general), settings);
    var matching = new Candidates(problems);
    List<Contest.Contestant> contestants = new ArrayList<>();
    for (Map.Entry<String, List<Path>> student : students.origins().entrySet()) {
      Consumer<String> personal = text -> notes.add(new Note(student.getKey(), text));
      try (var files = new StudentFiles(workspace, personal)) {
        for (Path origin : student.getValue()) {
          files.add(origin, dir.relativize(origin).toString());
        }
        var handIns = new HandIns(files, matching, languages, workspace, strictNames, personal);
        contestants.add(new Contest.Contestant(student.getKey(), handIns.pick(problems)));
      }
    }
    notes.sort(Comparator.comparing(Note::contestant, Comparator.nullsFirst(new NaturalOrder())));
    String title =
        settings
            .title()
            .or(() -> lemon.flatMap(LemonContest::title))
            .orElse(Names.tidy(Names.of(dir.toRealPath())));
    return new Contest(title, problems.stream().map(Wanted::slot).toList(), contestants, notes);
  }

  private static Optional<Path> lemonFile(Path dir) throws IOException {
    List<Path> files =
        Names.requiredEntriesOf(dir, "give the folder that holds problems/ and submissions/")
            .stream()
            .filter(
                file ->
                    TypedNames.key(Names.of(file)).endsWith(".cdf") && Files.isRegularFile(file))
            .toList();
    if (Files.isDirectory(dir.resolve("submissions"))) {
      return Optional.empty();
    }
    if (files.size() > 1) {
      throw new BadInputException(
          dir,
          "holds several Lemon contests ("
              + Names.some(files.stream().map(Names::of).toList())
              + "); keep one");
    }
    return files.stream().findFirst();
  }

  private List<Offer> offers(LemonContest lemon, Consumer<String> notes) {
    return lemon.tasks().stream()
        .map(
            task ->
                new Offer(
                    Names.tidy(task.name()),
                    () -> task.read(overrides, notes),
                    !task.inSubFolder(),
                    false))
        .toList();
  }

  private List<Offer> offers(Path dir, ContestFile settings, Consumer<String> notes)
      throws IOException {
    Path folder = dir.resolve("problems");
    if (!Files.exists(folder) && !settings.problems().isEmpty()) {
      return List.of();
    }
    List<Offer> offers = new ArrayList<>();
    for (Path entry :
        Names.requiredEntriesOf(folder, "it is to hold a folder or a zip for each problem")) {
      String name = ContestFile.problemName(entry);
      if (Files.isDirectory(entry) || Files.isSymbolicLink(entry)) {
        offers.add(offer(name, entry));
      } else if (Names.isArchive(Names.of(entry)) || Names.of(entry).endsWith(".kpp")) {
        if (Files.isDirectory(folder.resolve(name))) {
          notes.accept("passed over problems/" + Names.of(entry) + " for the folder of that name");
        } else {
          offers.add(offer(name, entry));
        }
      }
    }
    return offers;
  }

  private Offer offer(String name, Path path) {
    return new Offer(name, () -> loader.load(path), false, true);
  }

  private List<Offer> select(List<Offer> own, ContestFile settings, Consumer<String> notes) {
    if (settings.problems().isEmpty()) {
      return own;
    }
    List<String> names = own.stream().map(Offer::name).toList();
    Set<String> left = new LinkedHashSet<>(names);
    List<Offer> chosen = new ArrayList<>();
    for (ContestFile.Listed listed : settings.problems()) {
      Path path = listed.path();
      Offer offer =
          path != null
              ? offer(listed.name(), path)
              : own.stream()
                  .filter(
                      known -> TypedNames.key(known.name()).equals(TypedNames.key(listed.name())))
                  .findFirst()
                  .orElseThrow(
                      () ->
                          listed
                              .node()
                              .error(
                                  "there is no problem '"
                                      + listed.name()
                                      + "'; give its 'path'"
                                      + (names.isEmpty()
                                          ? ""
                                          : ", or use one of " + String.join(", ", names))));
      left.remove(path != null ? ContestFile.problemName(path) : offer.name());
      chosen.add(offer);
    }
    if (!left.isEmpty()) {
      notes.accept("not graded, as contest.yaml does not list them: " + String.join(", ", left));
    }
    return chosen;
  }

  private static List<Wanted> load(Path dir, List<Offer> offers, ContestFile settings)
      throws IOException, InterruptedException {
    if (offers.isEmpty()) {
      throw new BadInputException(dir, "has no problems; give each a folder in problems/");
    }
    List<String> names = offers.stream().map(Offer::name).toList();
    Set<String> keys = new HashSet<>();
    for (String name : names) {
      if (!keys.add(TypedNames.key(name))) {
        throw new BadInputException(
            dir,
            "has two problems called '" + name + "', so sources cannot be told apart; rename one");
      }
    }
    List<Wanted> problems = new ArrayList<>();
    for (Offer offer : offers) {
      double weight = settings.weightOf(offer.name(), names);
      problems.add(
          new Wanted(
              new Contest.Slot(offer.name(), offer.loading().load(), weight),
              offer.flat(),
              offer.eitherPlace()));
    }
    return problems;
  }
}
