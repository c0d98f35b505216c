package campjudge.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.report.terminal.Text;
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
import picocli.CommandLine.Model.CommandSpec;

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
    var judge = new Judge(folder);
    assertExamplesParse(command, judge.run(argumentsOf(command), "--help"), "Example");
    assertExamplesParse(command, judge.run(argumentsOf(command), "--help", "--lang=zh"), "示例");
  }

  @ParameterizedTest
  @MethodSource("commands")
  void everyCommandAndOptionHasChineseHelp(String command) {
    CommandLine judge = parser().setResourceBundle(JudgeCommand.chineseHelp());
    CommandSpec spec =
        judge.getSubcommands().getOrDefault(command.replace("judge ", ""), judge).getCommandSpec();
    assertChinese(command + ".usage.description", spec.usageMessage().description());
    assertChinese(command + ".usage.footer", spec.usageMessage().footer());
    spec.options()
        .forEach(
            option ->
                assertChinese(
                    command + "." + option.longestName().substring(2), option.description()));
    spec.positionalParameters()
        .forEach(
            one ->
                assertChinese(
                    command + "." + one.paramLabel() + "[" + one.index() + "]", one.description()));
  }

  private static void assertChinese(String key, String[] lines) {
    assertTrue(
        String.join("", lines).codePoints().anyMatch(Character::isIdeographic),
        "help_zh.properties lacks " + key.replaceFirst(" ", "."));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void chineseHelpFitsEightyColumns(String command, @TempDir Path folder) throws IOException {
    String help = new Judge(folder).succeed("--lang", "zh", argumentsOf(command), "-h");
    assertTrue(help.startsWith("用法：" + command), help);
    help.lines().forEach(line -> assertTrue(Text.width(line) <= 80, line));
  }

  private static void assertExamplesParse(String command, Run help, String heading) {
    assertEquals(0, help.status());
    List<String> examples =
        help.out()
            .lines()
            .dropWhile(line -> !line.startsWith(heading))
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
