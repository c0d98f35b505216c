package campjudge.report.json;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import campjudge.report.Scores;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Prints a command's JSON document from a record, whose components are its fields in order. Fields
 * may be added, never renamed.
 */
public final class JsonDocument {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
          .build();

  private record Document(
      int schema, @JsonInclude(NON_NULL) @Nullable Boolean sandbox, @JsonUnwrapped Record fields) {}

  private JsonDocument() {}

  /** On one line. A component that is an iterator is written item by item. */
  public static void print(OutputStream out, boolean sandboxed, Record fields) {
    try (JsonGenerator json = MAPPER.createGenerator(out)) {
      // As ASCII, it reads the same in any locale and holds nothing that a terminal would obey.
      json.setHighestNonEscapedChar('~' + 1);
      json.writeObject(new Document(1, sandboxed ? null : false, fields));
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Null for a score that is missing or has no bound. */
  static @Nullable BigDecimal number(@Nullable Double score) {
    return score != null && Double.isFinite(score) ? new BigDecimal(Scores.exact(score)) : null;
  }
}
