package campjudge.report.json;

import campjudge.report.Refused;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;

/** A problem that a command could do nothing with. */
record RefusedJson(String path, @JsonUnwrapped MessageJson message) {
  static List<RefusedJson> of(List<Refused> refused) {
    return refused.stream()
        .map(one -> new RefusedJson(one.path(), MessageJson.of(one.reason())))
        .toList();
  }
}
