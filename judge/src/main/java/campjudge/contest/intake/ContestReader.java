package campjudge.contest.intake;

import campjudge.contest.Contest;
import campjudge.contest.Note;
import campjudge.language.Languages;
import campjudge.message.Message;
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
      throw new BadInputException(dir, IntakeMessage.IS_FILE.with());
    }
    Optional<LemonContest> lemon = lemonFile(dir).map(file -> LemonContest.read(file, languages));
    ContestFile settings = ContestFile.read(dir);
    List<Note> notes = new ArrayList<>();
    Consumer<Message> general = reason -> notes.add(new Note(null, reason));

    String folder = lemon.isPresent() ? "source" : "submissions";
    var students = new Students(dir.resolve(folder), notes);
    lemon.ifPresent(contest -> students.expect(contest.contestants()));
    settings.roster().ifPresent(students::follow);
    if (students.origins().isEmpty()) {
      throw new BadInputException(dir, IntakeMessage.NO_STUDENTS.with(folder));
    }

    List<Offer> own =
        lemon.isPresent() ? offers(lemon.get(), general) : offers(dir, settings, general);
    List<WantedSource> problems = load(dir, select(own, settings, general), settings);
    var matching = new Candidates(problems);
    List<Contest.Contestant> contestants = new ArrayList<>();
    for (Map.Entry<String, List<Path>> student : students.origins().entrySet()) {
      Consumer<Message> personal = reason -> notes.add(new Note(student.getKey(), reason));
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
    return new Contest(
        title, problems.stream().map(WantedSource::slot).toList(), contestants, notes);
  }

  private static Optional<Path> lemonFile(Path dir) throws IOException {
    List<Path> files =
        Names.requiredEntriesOf(dir, IntakeMessage.NO_CONTEST_FOLDER.with()).stream()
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
          IntakeMessage.SEVERAL_LEMON_CONTESTS.with(
              Names.some(files.stream().map(Names::of).toList())));
    }
    return files.stream().findFirst();
  }

  private List<Offer> offers(LemonContest lemon, Consumer<Message> notes) {
    return lemon.tasks().stream()
        .map(
            task ->
                new Offer(
                    Names.tidy(task.name()),
                    () -> task.toProblem(overrides, notes),
                    !task.inSubFolder(),
                    false))
        .toList();
  }

  private List<Offer> offers(Path dir, ContestFile settings, Consumer<Message> notes)
      throws IOException {
    Path folder = dir.resolve("problems");
    if (!Files.exists(folder) && !settings.problems().isEmpty()) {
      return List.of();
    }
    List<Offer> offers = new ArrayList<>();
    for (Path entry : Names.requiredEntriesOf(folder, IntakeMessage.NO_PROBLEMS_FOLDER.with())) {
      String name = ContestFile.problemName(entry);
      if (Files.isDirectory(entry) || Files.isSymbolicLink(entry)) {
        offers.add(offer(name, entry));
      } else if (Names.isArchive(Names.of(entry)) || Names.of(entry).endsWith(".kpp")) {
        if (Files.isDirectory(folder.resolve(name))) {
          notes.accept(IntakeMessage.ZIP_BESIDE_FOLDER.with(Names.of(entry)));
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

  private List<Offer> select(List<Offer> own, ContestFile settings, Consumer<Message> notes) {
    if (settings.problems().isEmpty()) {
      return own;
    }
    Set<String> left = new LinkedHashSet<>(own.stream().map(Offer::name).toList());
    List<Offer> chosen = new ArrayList<>();
    for (ContestFile.Listed listed : settings.problems()) {
      Path path = listed.path();
      Offer offer = path != null ? offer(listed.name(), path) : find(listed, own);
      left.remove(path != null ? ContestFile.problemName(path) : offer.name());
      chosen.add(offer);
    }
    if (!left.isEmpty()) {
      notes.accept(IntakeMessage.PROBLEMS_NOT_LISTED.with(Message.list(left)));
    }
    return chosen;
  }

  private static Offer find(ContestFile.Listed listed, List<Offer> own) {
    for (Offer offer : own) {
      if (TypedNames.key(offer.name()).equals(TypedNames.key(listed.name()))) {
        return offer;
      }
    }
    Message names = Message.list(own.stream().map(Offer::name).toList());
    Message reason =
        own.isEmpty()
            ? IntakeMessage.PROBLEM_NEEDS_PATH.with(listed.name())
            : IntakeMessage.UNKNOWN_PROBLEM.with(listed.name(), names);
    throw listed.node().error(reason);
  }

  private static List<WantedSource> load(Path dir, List<Offer> offers, ContestFile settings)
      throws IOException, InterruptedException {
    if (offers.isEmpty()) {
      throw new BadInputException(dir, IntakeMessage.NO_PROBLEMS.with());
    }
    List<String> names = offers.stream().map(Offer::name).toList();
    Set<String> keys = new HashSet<>();
    for (String name : names) {
      if (!keys.add(TypedNames.key(name))) {
        throw new BadInputException(dir, IntakeMessage.PROBLEM_TWICE.with(name));
      }
    }
    List<WantedSource> problems = new ArrayList<>();
    for (Offer offer : offers) {
      double weight = settings.weightOf(offer.name(), names);
      problems.add(
          new WantedSource(
              new Contest.Slot(offer.name(), offer.loading().load(), weight),
              offer.flat(),
              offer.eitherPlace()));
    }
    return problems;
  }
}
