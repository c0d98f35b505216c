package campjudge.report.json;

import campjudge.contest.Note;
import campjudge.contest.ScoreChange;
import campjudge.contest.Standings;
import campjudge.grade.SubmissionResult;
import campjudge.report.contest.Withheld;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The document of {@code judge contest --json}. Fields may be added, never renamed. */
public final class ContestJson {
  private ContestJson() {}

  /** The document that may be published: it quotes no test. */
  public static void printPublic(OutputStream out, Standings standings) {
    print(out, standings, List.of(), Withheld::forEveryone);
  }

  /** The coach's full view. */
  public static void print(OutputStream out, Standings standings, List<ScoreChange> changes) {
    print(out, standings, changes, UnaryOperator.identity());
  }

  private static void print(
      OutputStream out,
      Standings standings,
      List<ScoreChange> changes,
      UnaryOperator<SubmissionResult> view) {
    JsonDocument.print(
        out,
        standings.sandboxed(),
        json -> {
          json.writeStringField("title", standings.title());
          json.writeObjectFieldStart("guesses");
          for (Standings.Column column : standings.problems()) {
            JsonDocument.writeStrings(json, column.name(), column.problem().guesses());
          }
          json.writeEndObject();
          json.writeArrayFieldStart("ranking");
          for (Standings.Row row : standings.ranking()) {
            writeRow(json, standings, row, view);
          }
          json.writeEndArray();
          json.writeArrayFieldStart("notes");
          for (Note note : standings.notes()) {
            json.writeStartObject();
            json.writeStringField("contestant", note.contestant());
            json.writeStringField("text", note.text());
            json.writeEndObject();
          }
          json.writeEndArray();
          if (!changes.isEmpty()) {
            writeChanges(json, changes);
          }
        });
  }

  private static void writeRow(
      JsonGenerator json,
      Standings standings,
      Standings.Row row,
      UnaryOperator<SubmissionResult> view)
      throws IOException {
    json.writeStartObject();
    json.writeNumberField("rank", row.rank());
    json.writeStringField("contestant", row.contestant());
    GradeJson.writeScore(json, "score", row.score());
    if (row.hasJudgeError()) {
      json.writeBooleanField("judgeError", true);
    }
    json.writeObjectFieldStart("problems");
    for (int column = 0; column < row.entries().size(); column++) {
      json.writeFieldName(standings.problems().get(column).name());
      Optional<Standings.Entry> entry = row.entries().get(column);
      if (entry.isPresent()) {
        GradeJson.writeSubmission(json, view.apply(entry.get().result()));
      } else {
        json.writeNull();
      }
    }
    json.writeEndObject();
    json.writeEndObject();
  }

  private static void writeChanges(JsonGenerator json, List<ScoreChange> changes)
      throws IOException {
    json.writeArrayFieldStart("changes");
    for (ScoreChange change : changes) {
      json.writeStartObject();
      json.writeStringField("contestant", change.contestant());
      json.writeStringField("problem", change.problem());
      GradeJson.writeScore(json, "before", Objects.requireNonNullElse(change.before(), Double.NaN));
      GradeJson.writeScore(json, "after", Objects.requireNonNullElse(change.after(), Double.NaN));
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
