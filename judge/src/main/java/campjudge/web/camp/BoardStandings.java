package campjudge.web.camp;

import campjudge.contest.Adjusted;
import campjudge.contest.Note;
import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.grade.Verdict;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.problem.format.Problems;
import campjudge.report.Scores;
import campjudge.store.Blobs;
import campjudge.web.data.Attempt;
import campjudge.web.data.Round;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Puts a scoreboard into the form that the contest report's views show. */
public record BoardStandings(Camp camp, Board board, @Nullable Round round) {
  /** Scores and verdicts only, which any student may see. */
  public Standings summary() {
    return standings(
        "",
        (attempt, tally) -> {
          Attempt.Mark mark = Objects.requireNonNull(attempt.mark());
          return entry(
              new SubmissionResult(
                  "",
                  "",
                  mark.verdict(),
                  mark.score(),
                  mark.maxScore(),
                  Message.none(),
                  List.of(),
                  List.of()),
              tally,
              List::of);
        });
  }

  /** With every test and source, for the coach. */
  public Standings inFull(String title) {
    return standings(
        title,
        (attempt, tally) ->
            entry(Uncheck.apply(this::storedResult, attempt), tally, () -> camp.listing(attempt)));
  }

  private SubmissionResult storedResult(Attempt attempt) throws IOException {
    Blobs.Scope scope = camp.grader.blobs().begin(Duration.ZERO);
    try (scope) {
      return camp.attempts.result(attempt.id()).orElseThrow().result().compact(camp.grader.blobs());
    }
  }

  private Standings standings(String title, BiFunction<Attempt, Tally, Standings.Entry> entryOf) {
    List<Standings.Row> rows = new ArrayList<>();
    List<Note> notes = new ArrayList<>();
    if (round != null) {
      notes.add(
          new Note(
              null,
              BoardMessage.HELD.with(Times.shown(round.starts()), Times.shown(round.ends()))));
      if (!round.hasEnded(Instant.now())) {
        notes.add(new Note(null, BoardMessage.RUNNING.with()));
      }
    }
    for (Board.Line line : board.lines()) {
      String name = line.student().name();
      List<Optional<Standings.Entry>> entries = new ArrayList<>();
      for (Tally tally : line.tallies()) {
        Adjusted change = line.adjusted().get(entries.size());
        entries.add(
            Optional.ofNullable(tally.counted())
                .map(counted -> entryOf.apply(counted, tally))
                .map(entry -> change == null ? entry : entry.after(change)));
      }
      rows.add(
          new Standings.Row(
              line.rank(), name, line.score(), entries, line.adjusted(), penalty(line)));
      line.tallies()
          .forEach(tally -> subtaskNote(tally).ifPresent(text -> notes.add(new Note(name, text))));
      if (board.rule() == Round.Rule.ICPC && line.score() > 0) {
        notes.add(new Note(name, BoardMessage.PENALTY.with(line.penalty())));
      }
      if (line.tallies().stream().anyMatch(Tally::waiting)) {
        notes.add(new Note(name, BoardMessage.WAITING.with()));
      }
      if (line.tallies().stream()
          .map(Tally::counted)
          .anyMatch(counted -> counted != null && counted.rejudgeFault() != null)) {
        notes.add(new Note(name, BoardMessage.REJUDGE_FAILED.with()));
      }
    }
    return new Standings(
        title,
        IntStream.range(0, board.problems().size()).mapToObj(this::column).toList(),
        rows,
        notes,
        camp.sandboxed);
  }

  private Optional<Standings.Penalty> penalty(Board.Line line) {
    return Optional.ofNullable(round)
        .filter(it -> it.rule() == Round.Rule.ICPC)
        .map(
            it ->
                new Standings.Penalty(
                    line.penalty(),
                    line.tallies().stream().map(tally -> tries(tally, it.starts())).toList()));
  }

  private static Standings.Tries tries(Tally tally, Instant start) {
    return tally.solved()
        ? new Standings.Tries(tally.rejected() + 1, tally.minute(start), tally.penalty(start))
        : new Standings.Tries(tally.rejected(), null, 0);
  }

  private static Optional<Message> subtaskNote(Tally tally) {
    String parts =
        tally.subtasks().stream()
            .map(
                best ->
                    "%s = %s (#%s)"
                        .formatted(
                            best.result().name(),
                            Scores.brief(best.result().score()),
                            best.submission()))
            .collect(Collectors.joining(", "));
    return Optional.ofNullable(tally.counted())
        .filter(unused -> !parts.isEmpty())
        .map(
            shown ->
                BoardMessage.SUBTASKS.with(shown.problem(), parts, String.valueOf(shown.id())));
  }

  /** Where a judge error may hide a better score, the entry is one too. */
  private Standings.Entry entry(SubmissionResult result, Tally tally, Standings.Listing listing) {
    boolean summed = !tally.subtasks().isEmpty();
    Verdict verdict = summed && Tally.isFull(tally.subtasks()) ? Verdict.AC : result.verdict();
    return new Standings.Entry(
        new SubmissionResult(
            result.source(),
            result.language(),
            tally.judgeError() ? Verdict.JE : verdict,
            summed ? tally.points(board.rule()) : result.score(),
            result.maxScore(),
            result.reason(),
            result.tests(),
            summed
                ? tally.subtasks().stream().map(Subtasks.Best::result).toList()
                : result.groups()),
        tally.points(board.rule()),
        listing);
  }

  /** An ended round's column owes nothing to what the folder holds now. */
  private Standings.Column column(int index) {
    String name = board.problems().get(index);
    Optional<Round> ended = Optional.ofNullable(round).filter(it -> it.hasEnded(Instant.now()));
    Optional<Problem> present =
        camp.catalog.find(name).filter(unused -> ended.isEmpty()).map(Catalog.Ready::problem);
    double maximum =
        present
            .map(problem -> problem.scoring().maxScore())
            .or(() -> gradedOutOf(index))
            .or(() -> ended.flatMap(it -> camp.rounds.maximum(it, name)))
            .orElse(0.0);
    return new Standings.Column(
        name,
        present.orElseGet(() -> Problems.unread(name, Path.of(""))),
        board.rule() == Round.Rule.ICPC ? 1 : maximum);
  }

  private Optional<Double> gradedOutOf(int index) {
    return board.lines().stream()
        .flatMap(
            line ->
                Optional.ofNullable(line.tallies().get(index).counted())
                    .map(Attempt::mark)
                    .stream())
        .map(Attempt.Mark::maxScore)
        .filter(maximum -> maximum > 0)
        .max(Double::compare);
  }
}
