package campjudge.report.json;

import campjudge.author.verify.TestQuality;
import campjudge.author.verify.TimeMargin;
import campjudge.author.verify.Verified;
import campjudge.message.Message;
import campjudge.report.Refused;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge verify --json}. Fields may be added, never renamed. */
public final class VerifyJson {
  private VerifyJson() {}

  public static void print(
      PrintStream out, List<Verified> problems, List<Refused> refused, boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        json -> {
          json.writeArrayFieldStart("problems");
          for (Verified verified : problems) {
            writeProblem(json, verified);
          }
          json.writeEndArray();
          Refused.write(json, refused);
        });
  }

  private static void writeProblem(JsonGenerator json, Verified verified) throws IOException {
    json.writeStartObject();
    json.writeStringField("problem", verified.problem().name());
    json.writeStringField("status", verified.status().name());
    JsonDocument.writeStrings(json, "guesses", verified.problem().guesses());
    json.writeArrayFieldStart("validators");
    for (Verified.Validation validator : verified.validators()) {
      startPart(json, validator.name(), validator.status(), validator.findings());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("submissions");
    for (Verified.Trial trial : verified.submissions()) {
      startPart(json, trial.sample().name(), trial.status(), trial.findings());
      JsonDocument.writeStrings(json, "unconfirmed", trial.unconfirmed());
      json.writeFieldName("result");
      if (trial.result() == null) {
        json.writeNull();
      } else {
        GradeJson.writeSubmission(json, trial.result());
      }
      json.writeEndObject();
    }
    json.writeEndArray();
    writeQuality(json, verified.quality());
    json.writeEndObject();
  }

  private static void writeQuality(JsonGenerator json, TestQuality quality) throws IOException {
    json.writeArrayFieldStart("caughtByOneTest");
    for (TestQuality.LoneCatch lone : quality.loneCatches()) {
      json.writeStartObject();
      json.writeStringField("submission", lone.submission());
      json.writeStringField("test", lone.test());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("duplicateInputs");
    for (List<String> tests : quality.duplicates()) {
      json.writeArray(tests.toArray(String[]::new), 0, tests.size());
    }
    json.writeEndArray();
    TimeMargin margin = quality.margin();
    if (margin == null) {
      json.writeNullField("timeMargin");
      return;
    }
    json.writeObjectFieldStart("timeMargin");
    json.writeNumberField("limitMs", margin.limitMs());
    json.writeBooleanField("safe", margin.safe());
    json.writeObjectField("suggestedMs", margin.suggestedMs().orElse(null));
    writeTimed(json, "slowestAccepted", margin.slowestAccepted());
    writeTimed(json, "fastestTooSlow", margin.fastestTooSlow());
    json.writeEndObject();
  }

  private static void writeTimed(JsonGenerator json, String name, TimeMargin.@Nullable Timed run)
      throws IOException {
    if (run == null) {
      json.writeNullField(name);
      return;
    }
    json.writeObjectFieldStart(name);
    json.writeStringField("submission", run.submission());
    json.writeStringField("test", run.test());
    json.writeNumberField("cpuMs", run.cpuMs());
    json.writeBooleanField("over", run.over());
    json.writeEndObject();
  }

  private static void startPart(
      JsonGenerator json, String name, Verified.Status status, List<Message> findings)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", name);
    json.writeStringField("status", status.name());
    JsonDocument.writeStrings(json, "findings", findings.stream().map(Message::toString).toList());
  }
}
