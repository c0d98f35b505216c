package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.testing.Judge;
import campjudge.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

class HelpTest {
  private static final Pattern SHELL_WORD = Pattern.compile("'[^']*'|\\S+");

  private static CommandLine parser() {
    return JudgeCommand.parser(Console.ofProcess(), Path.of("unused"));
  }

  static Stream<String> commands() {
    return Stream.concat(
        Stream.of("judge"),
        parser().getSubcommands().keySet().stream().map(name -> "judge " + name));
  }

  private static List<String> argumentsOf(String line) {
    return SHELL_WORD
        .matcher(line)
        .results()
        .skip(1)
        .map(MatchResult::group)
        .map(word -> word.replace("'", ""))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpShowsExamplesThatParse(String command, @TempDir Path folder) throws IOException {
    Run help = new Judge(folder).run(argumentsOf(command), "--help");
    assertEquals(0, help.status());
    List<String> examples =
        help.out()
            .lines()
            .dropWhile(line -> !line.startsWith("Example"))
            .skip(1)
            .takeWhile(line -> !line.isEmpty())
            .toList();
    assertFalse(examples.isEmpty(), help.out());
    for (String example : examples) {
      // One that is too long gets wrapped, and then cannot be pasted.
      assertTrue(example.startsWith("  " + command + " "), example);
      assertTrue(parser().parseArgs(argumentsOf(example).toArray(String[]::new)).hasSubcommand());
    }
  }
}
