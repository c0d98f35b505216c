package campjudge.report.summary;

import campjudge.contest.Adjustment;
import campjudge.contest.summary.GradedContest;
import campjudge.contest.summary.GradedContest.Appeal;
import campjudge.contest.summary.GradedContest.Result;
import campjudge.contest.summary.SummaryMessage;
import campjudge.message.Message;
import campjudge.problem.BadInputException;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a summary reads of {@code ranking.json}. A released version wrote no nullable field. */
record SavedRanking(
    int schema,
    @Nullable Boolean sandbox,
    @JsonSetter(nulls = Nulls.FAIL) String title,
    @Nullable Double maxScore,
    @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL) List<Row> ranking,
    @JsonSetter(nulls = Nulls.FAIL, contentNulls = Nulls.FAIL) List<Note> notes) {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Version 0.1.0 stored a round's penalties, and that it was unfinished, only as these notes. */
  private static final Pattern RELEASED_PENALTY = Pattern.compile("Penalty 罚时: (\\d{1,9}) min");

  private static final String RELEASED_WAITING = "Some work has yet to be graded. 尚有提交未评测。";

  /** The server's notes on a report that was downloaded too early. */
  private static final Set<String> UNFINISHED = Set.of("board.waiting", "board.running");

  record Row(
      @JsonSetter(nulls = Nulls.FAIL) int rank,
      @JsonSetter(nulls = Nulls.FAIL) String contestant,
      @JsonSetter(nulls = Nulls.FAIL) double score,
      @Nullable Long penalty,
      boolean judgeError,
      @JsonSetter(nulls = Nulls.FAIL) Map<String, @Nullable Submission> problems,
      @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.FAIL) List<Change> adjustments) {
    boolean tookPart() {
      return !adjustments.isEmpty() || problems.values().stream().anyMatch(Objects::nonNull);
    }
  }

  record Submission(double score) {}

  record Change(
      @JsonSetter(nulls = Nulls.FAIL) String problem,
      double points,
      @JsonSetter(nulls = Nulls.FAIL) String reason) {}

  record Note(
      @Nullable String contestant,
      @JsonSetter(nulls = Nulls.FAIL) String text,
      @Nullable Message reason,
      boolean rejected) {
    boolean saysUnfinished() {
      return reason instanceof Message.Coded coded
          ? UNFINISHED.contains(coded.code())
          : text.equals(RELEASED_WAITING);
    }
  }

  static SavedRanking read(Path file) {
    SavedRanking saved;
    try (InputStream in = Files.newInputStream(file)) {
      saved = MAPPER.readValue(in, SavedRanking.class);
    } catch (JacksonException | CharConversionException e) {
      throw new BadInputException(file, SummaryMessage.NOT_A_RANKING.with());
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
    if (saved == null || saved.schema != 1 || !saved.isSound()) {
      throw new BadInputException(file, SummaryMessage.NOT_A_RANKING.with());
    }
    if (saved.notes.stream().anyMatch(Note::saysUnfinished)) {
      throw new BadInputException(file, SummaryMessage.UNFINISHED.with());
    }
    return saved;
  }

  private boolean isSound() {
    return ranking.stream().allMatch(row -> row.rank() > 0 && Double.isFinite(row.score()))
        && ranking.stream().map(Row::contestant).distinct().count() == ranking.size();
  }

  /**
   * Whether both are gradings of one contest: they have its title and problems, and most who sat
   * both and scored have the same score on every problem.
   */
  boolean repeats(SavedRanking other) {
    if (!title.equals(other.title)) {
      return false;
    }
    Map<String, Row> theirs =
        other.ranking.stream().collect(Collectors.toMap(Row::contestant, row -> row));
    int compared = 0;
    int alike = 0;
    for (Row row : ranking) {
      Row their = theirs.get(row.contestant());
      if (their != null && their.score() != 0 && row.score() != 0) {
        compared++;
        alike += row.problems().equals(their.problems()) ? 1 : 0;
      }
    }
    return 2 * alike > compared;
  }

  GradedContest contest() {
    Map<String, Long> penalties = new HashMap<>();
    for (Note note : notes) {
      Matcher minutes = RELEASED_PENALTY.matcher(note.text());
      if (note.contestant() != null && minutes.matches()) {
        penalties.put(note.contestant(), Long.valueOf(minutes.group(1)));
      }
    }
    for (Row row : ranking) {
      if (row.penalty() != null) {
        penalties.put(row.contestant(), row.penalty());
      }
    }
    // Whoever handed in only a misnamed file was there.
    Set<String> rejected = new HashSet<>();
    for (Note note : notes) {
      if (note.rejected() && note.contestant() != null) {
        rejected.add(note.contestant());
      }
    }
    boolean icpc = !penalties.isEmpty();
    return new GradedContest(
        title,
        maxScore != null
            ? maxScore
            : icpc && !ranking.isEmpty()
                ? ranking.get(0).problems().size()
                : Double.POSITIVE_INFINITY,
        icpc,
        ranking.stream()
            .map(
                row ->
                    new Result(
                        row.contestant(),
                        row.rank(),
                        row.score(),
                        penalties.getOrDefault(row.contestant(), 0L),
                        row.tookPart() || rejected.contains(row.contestant()),
                        row.judgeError(),
                        row.adjustments().stream()
                            .map(
                                each ->
                                    new Appeal(
                                        each.problem(),
                                        new Adjustment(each.points(), each.reason())))
                            .toList()))
            .toList(),
        !Boolean.FALSE.equals(sandbox));
  }
}
