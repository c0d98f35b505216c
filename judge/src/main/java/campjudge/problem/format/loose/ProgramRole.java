package campjudge.problem.format.loose;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** What the name of a file or a folder beside loose tests says that it is for. */
public enum ProgramRole {
  INTERACTOR(word("interactor") + "|interact(ion|er|ive)?|.*交互(器|程序).*"),
  GRADER(word("graders?|stub|interactive_lib") + "|manager|.*交互库.*"),
  CHECKER(
      word("check|checkers?|chk|spj|special.?judge|output.?validators?")
          + "|.*(checker|chk|spj)|[flnw]cmp|rcmp\\d?|verifier|evaluator"
          + "|cor|correttore|corrector|comparator|compare|scorer|judger?|.*(评测器|评测程序|校验器|检查器|检验器|比较器|判题|特判).*");

  /** Tests, statements and settings are not programs, whatever they are called. */
  private static final Pattern NO_PROGRAM =
      Pattern.compile(
          "(?i).*\\.(in|out|ans|ok|a|\\d+|md|pdf|docx?|tex|html?|png|jpe?g|ya?ml|json|log)(\\..*)?");

  /** What checks the inputs, and the batch files that compare two solutions, judge no output. */
  private static final Pattern SETTERS_TOOL =
      Pattern.compile(
          "(?i)((data|input|test|format)s?[-_ ]?(check(er)?|chk)|check[-_ ]?(data|input|test|format|list)s?)(\\..*)?"
              + "|(check|compare|judge)\\.(bat|cmd)");

  private final Pattern stem;

  ProgramRole(String stem) {
    this.stem = Pattern.compile("(?i)" + stem);
  }

  private static String word(String words) {
    return "(.*[^a-z])?(" + words + ")([^a-z].*)?";
  }

  public static Optional<ProgramRole> of(Path path) {
    String name = path.getFileName().toString();
    return NO_PROGRAM.matcher(name).matches() || SETTERS_TOOL.matcher(name).matches()
        ? Optional.empty()
        : Arrays.stream(values())
            .filter(role -> role.stem.matcher(stemOf(path)).matches())
            .findFirst();
  }

  static String stemOf(Path path) {
    return path.getFileName().toString().split("\\.", 2)[0];
  }
}
