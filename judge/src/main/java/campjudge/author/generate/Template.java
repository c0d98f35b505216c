package campjudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import campjudge.problem.BadInputException;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** The small working problem that a setter starts from. */
public final class Template {
  private static final List<String> FILES =
      List.of(
          "problem.yaml",
          "judge.yaml",
          "statement/problem.en.md",
          "statement/problem.zh.md",
          "generators/Numbers.java",
          "generators/sample.txt",
          "input_validators/Validate.java",
          "submissions/accepted/Linear.java",
          "submissions/wrong_answer/EmptyRun.java",
          "submissions/wrong_answer/Overflow.java",
          "submissions/time_limit_exceeded/Quadratic.java");

  private Template() {}

  /** Writes all but the tests, into a folder that is new or holds only hidden files. */
  public static void writeTo(Path folder) throws IOException {
    try {
      Files.createDirectories(folder);
      try (Stream<Path> entries = Files.list(folder)) {
        if (entries.anyMatch(entry -> !entry.getFileName().toString().startsWith("."))) {
          throw new BadInputException(folder, GenerateMessage.FOLDER_NOT_EMPTY.with());
        }
      }
      for (String name : FILES) {
        Files.writeString(
            Workspace.placeIn(folder, name),
            resource("template/" + name).replace("@UUID@", UUID.randomUUID().toString()),
            StandardOpenOption.CREATE_NEW);
      }
    } catch (FileSystemException e) {
      throw new BadInputException(folder, GenerateMessage.FOLDER_NOT_MADE.with());
    }
  }

  public static String resource(String name) throws IOException {
    return IOUtils.resourceToString("/campjudge/author/" + name, UTF_8);
  }
}
