package campjudge.problem.format.lemon;

import campjudge.message.Message;
import campjudge.problem.BadInputException;
import campjudge.problem.SourceTypes;
import campjudge.problem.TextFiles;
import campjudge.problem.files.ProblemFolder;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A LemonLime contest file. The results that it stores are skipped. */
public record LemonContest(
    Optional<String> title, List<LemonTask> tasks, List<String> contestants) {
  private static final byte[] BINARY_MARK = {0x20, 0x11, 0x11, 0x27};

  private record Root(
      @Nullable String contestTitle,
      @Nullable List<LemonTask.Fields> tasks,
      @Nullable List<Person> contestants) {}

  private record Person(@Nullable String contestantName) {}

  public static LemonContest read(Path file, SourceTypes sources) {
    ProblemFolder folder = ProblemFolder.open(file.resolveSibling(""), sources);
    Root root = parse(folder.file(file));
    if (root == null || root.tasks() == null || root.tasks().isEmpty()) {
      throw new BadInputException(file, LemonMessage.NO_TASKS.with());
    }
    var data = new LemonData(folder);
    return new LemonContest(
        Optional.ofNullable(root.contestTitle()).filter(title -> !title.isBlank()),
        root.tasks().stream().map(fields -> new LemonTask(file, data, fields)).toList(),
        Objects.requireNonNullElse(root.contestants(), List.<Person>of()).stream()
            .flatMap(person -> Stream.ofNullable(person.contestantName()))
            .filter(name -> !name.isBlank())
            .toList());
  }

  private static @Nullable Root parse(Path file) {
    try (InputStream in = new BufferedInputStream(TextFiles.open(file))) {
      in.mark(BINARY_MARK.length);
      if (Arrays.equals(in.readNBytes(BINARY_MARK.length), BINARY_MARK)) {
        throw new BadInputException(file, LemonMessage.BINARY_FORMAT.with());
      }
      in.reset();
      return JsonMapper.builder()
          .disable(
              DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
              DeserializationFeature.ACCEPT_FLOAT_AS_INT)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
          .build()
          .readValue(in, Root.class);
    } catch (JsonProcessingException e) {
      List<JsonMappingException.Reference> path =
          e instanceof JsonMappingException mapping ? mapping.getPath() : List.of();
      Message reason =
          path.stream()
              .flatMap(step -> Stream.ofNullable(step.getFieldName()))
              .reduce((outer, inner) -> inner)
              .map(LemonMessage.BAD_JSON_AT::with)
              .orElse(LemonMessage.BAD_JSON.with());
      throw new BadInputException(
          file, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), reason);
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }
}
