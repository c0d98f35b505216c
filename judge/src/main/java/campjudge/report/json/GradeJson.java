package campjudge.report.json;

import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.problem.Problem;
import campjudge.report.Scores;
import campjudge.report.Shrunk;
import campjudge.sandbox.Usage;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge grade --json}. Fields may be added, never renamed. */
public final class GradeJson {
  private GradeJson() {}

  /**
   * Prints the document on one line.
   *
   * @param shrunk what shrinking gave, by the submission's index
   */
  public static void print(
      PrintStream out,
      Problem problem,
      List<SubmissionResult> results,
      Map<Integer, Shrunk> shrunk,
      boolean sandboxed) {
    JsonDocument.print(
        out,
        sandboxed,
        json -> {
          json.writeStringField("problem", problem.name());
          JsonDocument.writeStrings(json, "guesses", problem.guesses());
          json.writeArrayFieldStart("submissions");
          for (int i = 0; i < results.size(); i++) {
            json.writeStartObject();
            writeFields(json, results.get(i));
            if (shrunk.containsKey(i)) {
              shrunk.get(i).writeFields(json);
            }
            json.writeEndObject();
          }
          json.writeEndArray();
        });
  }

  static void writeSubmission(JsonGenerator json, SubmissionResult result) throws IOException {
    json.writeStartObject();
    writeFields(json, result);
    json.writeEndObject();
  }

  private static void writeFields(JsonGenerator json, SubmissionResult result) throws IOException {
    json.writeStringField("source", result.source());
    json.writeStringField("language", result.language());
    json.writeStringField("verdict", result.verdict().name());
    writeScore(json, "score", result.score());
    writeScore(json, "maxScore", result.maxScore());
    json.writeStringField("message", result.message());
    if (!result.groups().isEmpty()) {
      json.writeArrayFieldStart("groups");
      for (GroupResult group : result.groups()) {
        writeGroup(json, group);
      }
      json.writeEndArray();
    }
    json.writeArrayFieldStart("tests");
    for (TestResult test : result.tests()) {
      writeTest(json, test);
    }
    json.writeEndArray();
  }

  private static void writeGroup(JsonGenerator json, GroupResult group) throws IOException {
    json.writeStartObject();
    json.writeStringField("name", group.name());
    json.writeStringField("verdict", group.verdict().name());
    writeScore(json, "score", group.score());
    writeScore(json, "maxScore", group.maxScore());
    json.writeEndObject();
  }

  private static void writeTest(JsonGenerator json, TestResult test) throws IOException {
    Usage usage = test.usage();
    json.writeStartObject();
    json.writeStringField("name", test.name());
    json.writeStringField("verdict", test.verdict().name());
    writeScore(json, "score", test.score());
    writeMeasure(json, "cpuMs", usage == null ? null : usage.cpuMs());
    writeMeasure(json, "wallMs", usage == null ? null : usage.wallMs());
    writeMeasure(json, "memoryKb", usage == null ? null : usage.memoryKb());
    json.writeBooleanField("cached", test.cached());
    json.writeStringField("message", test.message());
    if (test.origin() != null) {
      json.writeStringField("worker", test.origin().worker());
      json.writeStringField("toolchain", test.origin().toolchain());
    }
    json.writeEndObject();
  }

  static void writeScore(JsonGenerator json, String name, double score) throws IOException {
    json.writeFieldName(name);
    if (Double.isFinite(score)) {
      json.writeNumber(Scores.exact(score));
    } else {
      json.writeNull();
    }
  }

  private static void writeMeasure(JsonGenerator json, String name, @Nullable Long value)
      throws IOException {
    if (value == null) {
      json.writeNullField(name);
    } else {
      json.writeNumberField(name, value);
    }
  }
}
