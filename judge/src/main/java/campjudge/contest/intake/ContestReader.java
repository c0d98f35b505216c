package campjudge.contest.intake;

import campjudge.contest.Contest;
import campjudge.contest.Note;
import campjudge.contest.ProblemSets;
import campjudge.contest.handouts.Paper;
import campjudge.language.Languages;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Overrides;
import campjudge.problem.Problem;
import campjudge.problem.ProblemSource;
import campjudge.problem.TypedNames;
import campjudge.problem.files.NaturalOrder;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.fps.FpsSet;
import campjudge.problem.format.lemon.LemonContest;
import campjudge.problem.format.lemon.LemonTask;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a contest's folder, in our layout, LemonLime's, Arbiter's or CMS's. */
public final class ContestReader {

  /**
   * A problem that is read only if the contest uses it.
   *
   * @param students the folder of its day, if the contest has days
   */
  private record Offer(
      String name,
      Loading loading,
      boolean flat,
      boolean eitherPlace,
      @Nullable Path students,
      List<LemonTask.SourceFile> parts) {}

  private interface Loading {
    Problem load() throws IOException, InterruptedException;
  }

  private final Languages languages;
  private final Workspace workspace;
  private final ProblemSource loader;
  private final Overrides overrides;

  /**
   * @param overrides for the problems of a Lemon or Arbiter contest, which the loader never sees
   */
  public ContestReader(
      Languages languages, Workspace workspace, ProblemSource loader, Overrides overrides) {
    this.languages = languages;
    this.workspace = workspace;
    this.loader = loader;
    this.overrides = overrides;
  }

  /** What a folder says of its problems. Lemon's and Arbiter's files are empty in other layouts. */
  private record Layout(
      Path dir,
      ContestFile settings,
      Optional<LemonContest> lemon,
      Optional<ArbiterContest> arbiter) {
    String title() throws IOException {
      return settings
          .title()
          .or(() -> lemon.flatMap(LemonContest::title))
          .or(() -> arbiter.flatMap(ArbiterContest::title))
          .orElse(Names.tidy(Names.of(dir.toRealPath())));
    }
  }

  private Layout layout(Path dir) throws IOException {
    if (Files.isRegularFile(dir)) {
      throw new BadInputException(dir, IntakeMessage.IS_FILE.with());
    }
    Optional<LemonContest> lemon = lemonFile(dir).map(file -> LemonContest.read(file, languages));
    ContestFile settings = ContestFile.read(dir, languages);
    Optional<ArbiterContest> arbiter =
        lemon.isEmpty() && ArbiterContest.isAt(dir)
            ? Optional.of(new ArbiterContest(ProblemFolder.open(dir, languages)))
            : Optional.empty();
    return new Layout(dir, settings, lemon, arbiter);
  }

  private List<WantedSource> problems(Layout layout, Consumer<Message> notes)
      throws IOException, InterruptedException {
    ContestFile settings = layout.settings();
    List<Offer> own =
        layout.lemon().isPresent()
            ? offers(layout.lemon().get(), notes)
            : layout.arbiter().isPresent()
                ? offers(layout.arbiter().get(), notes)
                : offers(layout.dir(), settings, notes);
    return load(layout.dir(), select(own, settings, notes), settings, notes);
  }

  /** The problems as {@link #read} would give them. There need be no students yet. */
  public Paper readPaper(Path dir) throws IOException, InterruptedException {
    Layout layout = layout(dir);
    List<Message> notes = new ArrayList<>();
    List<Paper.Task> tasks = new ArrayList<>();
    for (WantedSource problem : problems(layout, notes::add)) {
      List<String> parts = problem.parts().stream().map(LemonTask.SourceFile::path).toList();
      tasks.add(
          new Paper.Task(problem.slot(), new Paper.InFolder(!problem.flat(), parts), Set.of()));
    }
    return new Paper(layout.title(), tasks, notes);
  }

  /** What is wrong with one student's files is a note; the rest is a {@link BadInputException}. */
  public Contest read(Path dir, boolean strictNames) throws IOException, InterruptedException {
    Layout layout = layout(dir);
    ContestFile settings = layout.settings();
    Optional<LemonContest> lemon = layout.lemon();
    Optional<ArbiterContest> arbiter = layout.arbiter();
    List<Note> notes = new ArrayList<>();
    Consumer<Message> general = reason -> notes.add(new Note(null, reason));

    String folder =
        lemon.isPresent()
            ? "source"
            : arbiter.isPresent() ? ArbiterContest.STUDENTS : "submissions";
    if (settings.ofCms()) {
      if (!Files.exists(dir.resolve(folder))) {
        throw new BadInputException(dir, IntakeMessage.CMS_NO_STUDENTS.with());
      }
      general.accept(IntakeMessage.CMS_CONTEST.with());
    }
    var students =
        new Students(
            arbiter.isPresent() ? arbiter.get().studentFolders() : List.of(dir.resolve(folder)),
            notes);
    lemon.ifPresent(contest -> students.expect(contest.contestants()));
    settings.roster().ifPresent(students::follow);
    students.noteStrays();
    if (students.origins().isEmpty()) {
      throw new BadInputException(dir, IntakeMessage.NO_STUDENTS.with(folder));
    }

    List<WantedSource> problems = problems(layout, general);
    List<Contest.Slot> slots = problems.stream().map(WantedSource::slot).toList();
    List<String> names = slots.stream().map(Contest.Slot::name).toList();
    settings.encodings().requireKnown(List.copyOf(students.origins().keySet()));
    List<Contest.Contestant> contestants = new ArrayList<>();
    for (Map.Entry<String, List<Path>> student : students.origins().entrySet()) {
      var personal = new StudentNotes(student.getKey(), notes);
      contestants.add(
          new Contest.Contestant(
              student.getKey(),
              handIns(dir, student.getValue(), problems, strictNames, personal),
              settings.encodings().of(student.getKey(), names)));
    }
    notes.sort(Comparator.comparing(Note::contestant, Comparator.nullsFirst(new NaturalOrder())));
    List<Contest.Appeal> appeals =
        AdjustList.read(
            settings.adjust(), contestants.stream().map(Contest.Contestant::name).toList(), names);
    return new Contest(layout.title(), slots, contestants, appeals, notes);
  }

  private List<Contest.HandIn> handIns(
      Path dir,
      List<Path> origins,
      List<WantedSource> problems,
      boolean strictNames,
      StudentNotes notes)
      throws IOException {
    List<Contest.HandIn> handIns = new ArrayList<>();
    for (Path day : problems.stream().map(WantedSource::students).distinct().toList()) {
      List<WantedSource> due =
          problems.stream().filter(problem -> problem.students().equals(day)).toList();
      try (var files = new StudentFiles(workspace, notes)) {
        for (Path origin : origins) {
          if (day.equals(dir) || origin.startsWith(day)) {
            files.add(origin, dir.relativize(origin).toString());
          }
        }
        handIns.addAll(
            new HandIns(files, new Candidates(due), languages, workspace, strictNames, notes)
                .pick(due));
      }
    }
    return handIns;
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
              Message.list(files.stream().map(Names::of).toList())));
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
                    false,
                    null,
                    task.sourceFiles()))
        .toList();
  }

  private List<Offer> offers(ArbiterContest arbiter, Consumer<Message> notes) throws IOException {
    List<Offer> offers = new ArrayList<>();
    for (ArbiterTask task : arbiter.tasks(notes)) {
      offers.add(
          new Offer(
              task.name(),
              () -> task.toProblem(overrides),
              false,
              false,
              arbiter.studentsOf(task),
              List.of()));
    }
    return offers;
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
        offers.add(offer(name, entry, null));
      } else if (FpsSet.isFps(entry)) {
        ProblemSets.problemsIn(entry).forEach((own, path) -> offers.add(offer(own, path, null)));
      } else if (Names.isArchive(Names.of(entry)) || Names.of(entry).endsWith(".kpp")) {
        if (Files.isDirectory(folder.resolve(name))) {
          notes.accept(IntakeMessage.ZIP_BESIDE_FOLDER.with(Names.of(entry)));
        } else {
          offers.add(offer(name, entry, null));
        }
      }
    }
    return offers;
  }

  private Offer offer(String name, Path path, @Nullable Path students) {
    return new Offer(name, () -> loader.load(path), false, true, students, List.of());
  }

  private List<Offer> select(List<Offer> own, ContestFile settings, Consumer<Message> notes) {
    if (settings.problems().isEmpty()) {
      return own;
    }
    Set<String> left = new LinkedHashSet<>(own.stream().map(Offer::name).toList());
    List<Offer> chosen = new ArrayList<>();
    for (ContestFile.Listed listed : settings.problems()) {
      Path path = listed.path();
      // A folder that stands in for one of the contest's own problems keeps that problem's day.
      Optional<Offer> namesake =
          own.stream()
              .filter(each -> TypedNames.key(each.name()).equals(TypedNames.key(listed.name())))
              .findFirst();
      Offer offer =
          path != null
              ? offer(listed.name(), path, namesake.map(Offer::students).orElse(null))
              : namesake.orElseThrow(() -> unknown(listed, own));
      left.remove(path != null ? ContestFile.problemName(path) : offer.name());
      chosen.add(offer);
    }
    if (!left.isEmpty()) {
      notes.accept(IntakeMessage.PROBLEMS_NOT_LISTED.with(Message.list(left)));
    }
    return chosen;
  }

  private static BadInputException unknown(ContestFile.Listed listed, List<Offer> own) {
    Message names = Message.list(own.stream().map(Offer::name).toList());
    Message reason =
        own.isEmpty()
            ? IntakeMessage.PROBLEM_NEEDS_PATH.with(listed.name())
            : IntakeMessage.UNKNOWN_PROBLEM.with(listed.name(), names);
    return listed.node().error(reason);
  }

  private static List<WantedSource> load(
      Path dir, List<Offer> offers, ContestFile settings, Consumer<Message> notes)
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
              new Contest.Slot(
                  offer.name(),
                  settings.rules().over(offer.loading().load(), offer.name(), notes),
                  weight),
              offer.flat(),
              offer.eitherPlace(),
              Objects.requireNonNullElse(offer.students(), dir),
              offer.parts()));
    }
    return problems;
  }
}
