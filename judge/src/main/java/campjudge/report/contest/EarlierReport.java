package campjudge.report.contest;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.contest.Contest;
import campjudge.contest.ResultsFolder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the report already in a folder says about the contest that it was made from. */
public final class EarlierReport {
  private record Ranking(String title, @JsonSetter(nulls = Nulls.FAIL) List<Row> ranking) {}

  private record Row(
      String contestant, @JsonSetter(nulls = Nulls.FAIL) Map<String, Unread> problems) {}

  private record Unread() {}

  private EarlierReport() {}

  public static ResultsFolder.Likeness likeness(Path out, Contest contest) throws IOException {
    Optional<Ranking> earlier = read(out.resolve(ContestFiles.RANKING));
    if (earlier.isEmpty()) {
      return Files.exists(out.resolve(ContestFiles.INDEX))
          ? ResultsFolder.Likeness.SOME
          : ResultsFolder.Likeness.NO_REPORT;
    }
    List<Row> rows = earlier.get().ranking();
    List<String> students = rows.stream().map(Row::contestant).toList();
    List<Contest.Contestant> remaining =
        contest.contestants().stream()
            .filter(student -> students.contains(student.name()))
            .toList();
    boolean sharesProblem =
        contest.problems().stream()
            .anyMatch(
                slot -> rows.stream().anyMatch(row -> row.problems().containsKey(slot.name())));
    if (sharesProblem && !remaining.isEmpty() && contest.title().equals(earlier.get().title())) {
      return ResultsFolder.Likeness.CLOSE;
    }
    var names = new PageNames(students);
    int unchanged = 0;
    for (Contest.Contestant student : remaining) {
      unchanged += showsWorkOf(out.resolve(names.file(student.name())), student) ? 1 : 0;
    }
    if (sharesProblem && unchanged > 0 && 2 * unchanged >= remaining.size()) {
      return ResultsFolder.Likeness.CLOSE;
    }
    return sharesProblem || unchanged > 0
        ? ResultsFolder.Likeness.SOME
        : ResultsFolder.Likeness.NONE;
  }

  private static Optional<Ranking> read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      return Optional.ofNullable(
          JsonMapper.builder()
              .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
              .build()
              .readValue(file.toFile(), Ranking.class));
    } catch (JacksonException notOurs) {
      // It is refused by name when the report is written.
      return Optional.empty();
    }
  }

  /** Compares letters and digits alone, which the page's markup leaves as they were. */
  private static boolean showsWorkOf(Path page, Contest.Contestant student) throws IOException {
    if (!Files.isRegularFile(page)) {
      return false;
    }
    String shown =
        new String(Files.readAllBytes(page), UTF_8).replaceAll("<[^>]*>|&#?\\w+;|\\W", "");
    for (Contest.HandIn handIn : student.handIns()) {
      Path file = handIn.path();
      if (Files.isRegularFile(file)
          && Files.isReadable(file)
          && Files.size(file) < Files.size(page)) {
        String source = new String(Files.readAllBytes(file), UTF_8).replaceAll("\\W", "");
        if (!source.isEmpty() && shown.contains(source)) {
          return true;
        }
      }
    }
    return false;
  }
}
