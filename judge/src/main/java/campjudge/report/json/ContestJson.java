package campjudge.report.json;

import static campjudge.report.json.JsonDocument.number;

import campjudge.contest.Adjusted;
import campjudge.contest.Adjustment;
import campjudge.contest.Note;
import campjudge.contest.ScoreChange;
import campjudge.contest.Standings;
import campjudge.contest.Totals;
import campjudge.contest.similar.SimilarMessage;
import campjudge.contest.similar.Similarities;
import campjudge.grade.SubmissionResult;
import campjudge.message.Message;
import campjudge.report.contest.Withheld;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge contest --json}. Its rows are made one at a time. */
public record ContestJson(
    String title,
    @Nullable BigDecimal maxScore,
    Map<String, List<String>> guesses,
    Iterator<Row> ranking,
    List<NoteJson> notes,
    @JsonInclude(Include.NON_EMPTY) List<NoteJson> ignored,
    @JsonInclude(Include.NON_EMPTY) List<Change> changes,
    @JsonInclude(Include.NON_NULL) @Nullable List<Similar> similar,
    @JsonInclude(Include.NON_EMPTY) List<NotCompared> notCompared) {
  record Row(
      int rank,
      String contestant,
      @Nullable BigDecimal score,
      @JsonInclude(Include.NON_NULL) @Nullable Long penalty,
      @JsonInclude(Include.NON_DEFAULT) boolean judgeError,
      Map<String, @Nullable SubmissionJson> problems,
      Map<String, @Nullable BigDecimal> points,
      @JsonInclude(Include.NON_EMPTY) List<AdjustmentJson> adjustments) {}

  record AdjustmentJson(String problem, @Nullable BigDecimal points, String reason) {}

  record NoteJson(
      @Nullable String contestant,
      String text,
      @Nullable Message reason,
      @JsonInclude(Include.NON_DEFAULT) boolean rejected) {
    static NoteJson of(Note note) {
      MessageJson text = MessageJson.of(note.reason());
      return new NoteJson(note.contestant(), text.message(), text.reason(), note.kind().rejects());
    }
  }

  record Change(
      String contestant, String problem, @Nullable BigDecimal before, @Nullable BigDecimal after) {
    static Change of(ScoreChange change) {
      return new Change(
          change.contestant(), change.problem(), number(change.before()), number(change.after()));
    }
  }

  record Similar(String problem, List<String> contestants, @Nullable BigDecimal similarity) {
    static Similar of(Similarities.Pair pair) {
      return new Similar(
          pair.problem(), List.of(pair.first(), pair.second()), number(pair.similarity()));
    }
  }

  record NotCompared(
      String problem, List<String> contestants, String message, @Nullable Message reason) {
    static NotCompared of(Similarities.Skipped skipped) {
      MessageJson why = MessageJson.of(SimilarMessage.of(skipped.cause()));
      return new NotCompared(skipped.problem(), skipped.contestants(), why.message(), why.reason());
    }
  }

  /** The document that may be published: it quotes no test, and suspects nobody. */
  public static void printPublic(OutputStream out, Standings standings) {
    JsonDocument.print(
        out,
        standings.sandboxed(),
        of(standings, List.of(), Optional.empty(), Withheld::forEveryone));
  }

  /** The coach's full view. */
  public static void print(
      OutputStream out,
      Standings standings,
      List<ScoreChange> changes,
      Optional<Similarities> found) {
    JsonDocument.print(out, standings.sandboxed(), of(standings, changes, found, result -> result));
  }

  private static ContestJson of(
      Standings standings,
      List<ScoreChange> changes,
      Optional<Similarities> found,
      UnaryOperator<SubmissionResult> view) {
    Map<String, List<String>> guesses = new LinkedHashMap<>();
    for (Standings.Column column : standings.problems()) {
      guesses.put(column.name(), MessageJson.english(column.problem().guesses()));
    }
    return new ContestJson(
        standings.title(),
        number(Totals.sum(standings.problems().stream().mapToDouble(Standings.Column::maxPoints))),
        guesses,
        standings.ranking().stream().map(row -> row(standings, row, view)).iterator(),
        Note.notable(standings.notes()).stream().map(NoteJson::of).toList(),
        Note.ignored(standings.notes()).stream().map(NoteJson::of).toList(),
        changes.stream().map(Change::of).toList(),
        found.map(it -> it.pairs().stream().map(Similar::of).toList()).orElse(null),
        found.stream().flatMap(it -> it.skipped().stream()).map(NotCompared::of).toList());
  }

  private static Row row(
      Standings standings, Standings.Row row, UnaryOperator<SubmissionResult> view) {
    Map<String, @Nullable SubmissionJson> problems = new LinkedHashMap<>();
    Map<String, @Nullable BigDecimal> points = new LinkedHashMap<>();
    List<AdjustmentJson> adjustments = new ArrayList<>();
    for (int i = 0; i < row.entries().size(); i++) {
      String problem = standings.problems().get(i).name();
      points.put(problem, number(row.points(i).orElse(Double.NaN)));
      for (Adjustment each : row.adjusted(i).map(Adjusted::adjustments).orElse(List.of())) {
        adjustments.add(new AdjustmentJson(problem, number(each.points()), each.reason()));
      }
      problems.put(
          problem,
          row.entries()
              .get(i)
              .map(entry -> SubmissionJson.of(view.apply(entry.result())))
              .orElse(null));
    }
    return new Row(
        row.rank(),
        row.contestant(),
        number(row.score()),
        row.penalty().map(Standings.Penalty::minutes).orElse(null),
        row.hasJudgeError(),
        problems,
        points,
        adjustments);
  }
}
