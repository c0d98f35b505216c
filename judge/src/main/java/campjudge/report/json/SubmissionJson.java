package campjudge.report.json;

import static campjudge.report.json.JsonDocument.number;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import campjudge.execute.JobResult;
import campjudge.grade.GroupResult;
import campjudge.grade.SubmissionResult;
import campjudge.grade.TestResult;
import campjudge.grade.Verdict;
import campjudge.sandbox.Usage;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A submission's result, as every document shows it. */
record SubmissionJson(
    String source,
    String language,
    Verdict verdict,
    @Nullable BigDecimal score,
    @Nullable BigDecimal maxScore,
    @JsonUnwrapped MessageJson message,
    @JsonInclude(NON_EMPTY) List<Group> groups,
    List<Test> tests) {
  record Group(
      String name, Verdict verdict, @Nullable BigDecimal score, @Nullable BigDecimal maxScore) {
    static Group of(GroupResult group) {
      return new Group(
          group.name(), group.verdict(), number(group.score()), number(group.maxScore()));
    }
  }

  record Test(
      String name,
      Verdict verdict,
      @Nullable BigDecimal score,
      @Nullable Long cpuMs,
      @Nullable Long wallMs,
      @Nullable Long memoryKb,
      boolean cached,
      @JsonInclude(NON_NULL) @Nullable Boolean shared,
      @JsonInclude(NON_NULL) @Nullable String sandbox,
      @JsonUnwrapped MessageJson message,
      @JsonUnwrapped JobResult.@Nullable Origin origin) {
    static Test of(TestResult test) {
      Usage usage = test.usage();
      return new Test(
          test.name(),
          test.verdict(),
          number(test.score()),
          usage == null ? null : usage.cpuMs(),
          usage == null ? null : usage.wallMs(),
          usage == null ? null : usage.memoryKb(),
          test.cached(),
          (usage != null && usage.shared()) ? true : null,
          usage == null || usage.sandbox() == null ? null : usage.sandbox().word(),
          MessageJson.of(test.reason()),
          test.origin());
    }
  }

  static SubmissionJson of(SubmissionResult result) {
    return new SubmissionJson(
        result.source(),
        result.language(),
        result.verdict(),
        number(result.score()),
        number(result.maxScore()),
        MessageJson.of(result.reason()),
        result.groups().stream().map(Group::of).toList(),
        result.tests().stream().map(Test::of).toList());
  }
}
