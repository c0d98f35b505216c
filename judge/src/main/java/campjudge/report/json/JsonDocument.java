package campjudge.report.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** What all the JSON documents of commands share. */
public final class JsonDocument {
  private JsonDocument() {}

  public interface Fields {
    void write(JsonGenerator json) throws IOException;
  }

  public static void print(OutputStream out, boolean sandboxed, Fields fields) {
    try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      // As ASCII, it reads the same in any locale and holds nothing that a terminal would obey.
      json.setHighestNonEscapedChar('~' + 1);
      json.writeStartObject();
      json.writeNumberField("schema", 1);
      if (!sandboxed) {
        json.writeBooleanField("sandbox", false);
      }
      fields.write(json);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static void writeStrings(JsonGenerator json, String name, List<?> values)
      throws IOException {
    json.writeFieldName(name);
    json.writeArray(values.stream().map(Object::toString).toArray(String[]::new), 0, values.size());
  }
}
