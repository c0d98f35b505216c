package campjudge.report.json;

import static campjudge.report.json.JsonDocument.number;

import campjudge.contest.summary.GradedContest;
import campjudge.contest.summary.Summary;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The document of {@code judge summary --json}. */
public record SummaryJson(List<Contest> contests, List<Row> ranking, List<MessageJson> notes) {
  record Contest(String title, @Nullable BigDecimal maxScore, boolean icpc, int present) {}

  record Row(
      int rank,
      String contestant,
      @Nullable BigDecimal score,
      @JsonInclude(Include.NON_NULL) @Nullable Long penalty,
      @JsonInclude(Include.NON_DEFAULT) boolean judgeError,
      long attended,
      @Nullable BigDecimal mean,
      @Nullable BigDecimal percent,
      List<@Nullable Result> contests) {}

  record Result(
      int rank,
      @Nullable BigDecimal score,
      @JsonInclude(Include.NON_NULL) @Nullable Long penalty,
      @JsonInclude(Include.NON_DEFAULT) boolean judgeError,
      @JsonInclude(Include.NON_EMPTY) List<Adjustment> adjustments) {
    static Result of(GradedContest.Result result, boolean icpc) {
      return new Result(
          result.rank(),
          number(result.score()),
          icpc ? result.penalty() : null,
          result.lowerBound(),
          result.appeals().stream()
              .map(
                  it ->
                      new Adjustment(
                          it.problem(), number(it.adjustment().points()), it.adjustment().reason()))
              .toList());
    }
  }

  record Adjustment(String problem, @Nullable BigDecimal points, String reason) {}

  public static void print(OutputStream out, Summary summary) {
    JsonDocument.print(
        out,
        summary.sandboxed(),
        new SummaryJson(
            summary.contests().stream()
                .map(
                    it ->
                        new Contest(
                            it.title(), number(it.maximum()), it.icpc(), it.results().size()))
                .toList(),
            summary.ranking().stream().map(row -> row(summary, row)).toList(),
            summary.allNotes().stream().map(MessageJson::of).toList()));
  }

  private static Row row(Summary summary, Summary.Row row) {
    List<@Nullable Result> results = new ArrayList<>();
    for (GradedContest contest : summary.contests()) {
      results.add(
          row.results().get(results.size()).map(it -> Result.of(it, contest.icpc())).orElse(null));
    }
    return new Row(
        row.rank(),
        row.contestant(),
        number(row.total()),
        summary.hasPenalties() ? row.penalty() : null,
        row.isLowerBound(),
        row.attendance(),
        optional(row.mean()),
        optional(summary.percent(row)),
        results);
  }

  private static @Nullable BigDecimal optional(OptionalDouble value) {
    return value.isPresent() ? number(value.getAsDouble()) : null;
  }
}
