package campjudge.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Contest.Contestant;
import campjudge.contest.Contest.HandIn;
import campjudge.contest.Contest.Slot;
import campjudge.contest.Standings.Entry;
import campjudge.grade.Grader;
import campjudge.grade.OpenProblem;
import campjudge.grade.ProgramRun;
import campjudge.grade.Submission;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.language.Decoded;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Source;
import campjudge.language.SourceReader;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.Rules;
import campjudge.store.Hash;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Grades everything that a contest's students handed in. */
public final class ContestGrading {
  private final Contest contest;
  private final Grader grader;
  private final SourceReader sources;
  private final Host host;
  private final GarbledSources garbled = new GarbledSources();

  public ContestGrading(Contest contest, Grader grader, SourceReader sources, Host host) {
    this.contest = contest;
    this.grader = grader;
    this.sources = sources;
    this.host = host;
  }

  /** How many results the listener of {@link #grade} will hear. */
  public long countTests() {
    return contest.problems().stream()
        .mapToLong(
            slot ->
                slot.problem().tests().size()
                    * contest.contestants().stream()
                        .filter(student -> handIn(student, slot).isPresent())
                        .count())
        .sum();
  }

  /**
   * Grades the contest.
   *
   * @param rejudged students and problems whose earlier results are not to be used
   */
  public Standings grade(boolean reuse, Set<String> rejudged, Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    requireKnown(rejudged);
    requireWorkingFlags();
    List<OpenProblem> open =
        contest.problems().stream().map(slot -> grader.open(slot.problem())).toList();
    List<Callable<Optional<Entry>>> work = new ArrayList<>();
    for (Contestant student : contest.contestants()) {
      for (int column = 0; column < open.size(); column++) {
        Slot slot = contest.problems().get(column);
        OpenProblem problem = open.get(column);
        var options =
            new Grader.Options(
                Grader.Skipping.NONE,
                reuse && !rejudged.contains(student.name()) && !rejudged.contains(slot.name()));
        Optional<HandIn> handIn = handIn(student, slot);
        work.add(
            () ->
                handIn.isEmpty()
                    ? Optional.empty()
                    : Optional.of(
                        entry(
                            student,
                            handIn.get(),
                            slot,
                            problem.using(grader.with(options)),
                            listener)));
      }
    }
    List<Optional<Entry>> entries = grader.inParallel(work);
    List<Standings.Column> columns =
        contest.problems().stream()
            .map(
                slot ->
                    new Standings.Column(
                        slot.name(), slot.problem(), slot.maxPoints(), slot.weight()))
            .toList();
    List<Standings.Sheet> sheets = new ArrayList<>();
    for (Contestant student : contest.contestants()) {
      int from = sheets.size() * open.size();
      sheets.add(
          adjusted(
              new Standings.Sheet(student.name(), entries.subList(from, from + open.size())),
              columns));
    }
    List<Note> notes =
        new ArrayList<>(
            garbled.notes(contest.contestants().stream().map(Contestant::name).toList()));
    notes.addAll(contest.notes());
    return new Standings(contest.title(), columns, Standings.rank(sheets), notes, host.confined());
  }

  private Standings.Sheet adjusted(Standings.Sheet graded, List<Standings.Column> columns) {
    List<Contest.Appeal> own =
        contest.appeals().stream()
            .filter(appeal -> appeal.contestant().equals(graded.contestant()))
            .toList();
    Standings.Sheet sheet = graded;
    for (int at = 0; at < columns.size(); at++) {
      Standings.Column column = columns.get(at);
      sheet =
          sheet.adjusting(
              at,
              column.maxPoints(),
              own.stream()
                  .filter(appeal -> appeal.problem().equals(column.name()))
                  .map(Contest.Appeal::adjustment)
                  .toList());
    }
    return sheet;
  }

  private void requireKnown(Set<String> names) {
    for (String name : names) {
      if (Stream.concat(
              contest.problems().stream().map(Slot::name),
              contest.contestants().stream().map(Contestant::name))
          .noneMatch(name::equals)) {
        throw new BadInputException(ContestMessage.UNKNOWN_REJUDGE.with(name));
      }
    }
  }

  /** A mistyped flag is the coach's error, and would otherwise be every student's. */
  private void requireWorkingFlags() throws IOException, InterruptedException {
    Set<Rules.Flags> tried = new HashSet<>();
    Hash input = host.blobs().add("2 3\n".getBytes(UTF_8));
    for (Slot slot : contest.problems()) {
      for (Rules.Flags flags : slot.problem().rules().flags()) {
        Language language = sources.languages().named(flags.language());
        if (!tried.add(flags) || language.selfTest().isEmpty()) {
          continue;
        }
        Source usual = language.selfTestSource(host.blobs());
        Source flagged = usual.withFlags(flags.words());
        ProgramRun trial = grader.compile(flagged);
        if (trial.verdict() == Verdict.AC) {
          trial = grader.run(flagged, List.of(), input, JudgedLimits.TOOL);
        }
        // A toolchain that is missing or broken is a judge error of those who use it.
        if (trial.verdict() != Verdict.AC && grader.selfTest(language).verdict() == Verdict.AC) {
          throw new BadInputException(
              ContestMessage.FLAGS_REJECTED.with(
                  flags.language(), String.join(" ", flags.words()), slot.name(), trial.reason()));
        }
      }
    }
  }

  private Entry entry(
      Contestant student,
      HandIn handIn,
      Slot slot,
      OpenProblem problem,
      Consumer<TestResult> listener)
      throws IOException, InterruptedException {
    SourceReader reader =
        sources.in(student.encodings().getOrDefault(slot.name(), sources.encoding()));
    Source source;
    try {
      source = reader.handIn(slot.problem(), handIn.path());
    } catch (BadInputException e) {
      // A file that we may not open says nothing about the student's work.
      boolean readable = Files.isReadable(handIn.path());
      Message why =
          readable
              ? e.reason().mapText(text -> text.replace(handIn.path().toString(), handIn.label()))
              : ContestMessage.SOURCE_DENIED.with(handIn.label());
      Verdict verdict = readable ? Verdict.CE : Verdict.JE;
      return new Entry(problem.refuse(handIn.label(), verdict, why, listener), 0, List::of);
    }
    SubmissionResult result = problem.grade(new Submission(handIn.label(), source), listener);
    double points = Totals.weighted(slot.weight(), result.score());
    if (source.holdsOutputs()) {
      // The student has the files, and they may be far larger than a page.
      return new Entry(result, points, List::of);
    }
    garbled.check(student.name(), slot.name(), reader.decoded(source), reader.encoding());
    return new Entry(result, points, () -> listing(student.name(), reader, source));
  }

  private List<Standings.SourceText> listing(String student, SourceReader reader, Source source)
      throws IOException {
    List<Standings.SourceText> files = new ArrayList<>();
    for (Decoded file : reader.decoded(source)) {
      Message warning =
          Garbling.of(file, reader.encoding())
              .map(garbling -> garbled.explain(garbling, Message.of(file.name()), List.of(student)))
              .orElse(Message.none());
      files.add(new Standings.SourceText(file.name(), file.text(), warning));
    }
    return files;
  }

  private static Optional<HandIn> handIn(Contestant student, Slot slot) {
    return student.handIns().stream()
        .filter(handIn -> handIn.problem().equals(slot.name()))
        .findFirst();
  }
}
