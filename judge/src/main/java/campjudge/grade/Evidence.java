package campjudge.grade;

import campjudge.check.Difference;
import campjudge.language.SourceLine;
import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * What helps a student understand a failed test. It may reveal the test.
 *
 * @param input the whole input, if it is small
 * @param crashSite the submission's line that threw
 * @param errors the last lines that the program wrote to standard error, or its stack trace
 * @param inputStart the beginning of an input that is not small
 */
public record Evidence(
    @Nullable String input,
    @Nullable Difference difference,
    @Nullable SourceLine crashSite,
    String errors,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String inputStart) {
  public static final Evidence NONE = new Evidence(null, null, null, "");

  public Evidence(
      @Nullable String input,
      @Nullable Difference difference,
      @Nullable SourceLine crashSite,
      String errors) {
    this(input, difference, crashSite, errors, null);
  }
}
