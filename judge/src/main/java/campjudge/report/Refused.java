package campjudge.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.List;

/** One of a command's problems that it could do nothing with. */
public record Refused(String path, String message) {
  public static void write(JsonGenerator json, List<Refused> refused) throws IOException {
    json.writeArrayFieldStart("refused");
    for (Refused problem : refused) {
      json.writeStartObject();
      json.writeStringField("path", problem.path());
      json.writeStringField("message", problem.message());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
