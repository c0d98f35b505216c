package campjudge.contest.intake;

import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.message.Message;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.files.YamlNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What {@code contest.yaml} lays over every problem.
 *
 * @param files whether programs use files or the standard streams; empty leaves it to each problem
 */
record ContestRules(List<Rules.Flags> flags, Optional<Boolean> files) {
  static ContestRules read(YamlNode yaml, Languages languages) {
    List<String> names =
        languages.all().stream()
            .filter(language -> !language.extensions().isEmpty())
            .map(Language::name)
            .toList();
    List<Rules.Flags> flags = new ArrayList<>();
    yaml.at("flags")
        .allowOnly(names)
        .entries()
        .forEach(
            (language, words) -> {
              if (language.equals(Language.JAVA)) {
                throw words.error(IntakeMessage.NO_JAVA_FLAGS.with());
              }
              flags.add(new Rules.Flags(language, words.words()));
            });
    return new ContestRules(
        flags, yaml.get("io").map(io -> io.oneOf(List.of("files", "standard")).equals("files")));
  }

  Problem over(Problem problem, String name, Consumer<Message> notes) {
    Rules own = problem.rules();

    Rules rules =
        own.with(
            next ->
                next.flags =
                    Stream.concat(
                            flags.stream(),
                            own.flags().stream()
                                .filter(
                                    kept ->
                                        flags.stream()
                                            .noneMatch(
                                                set -> set.language().equals(kept.language()))))
                        .toList());
    if (files.isEmpty() || problem.kind().takesOutputs()) {
      return problem.withRules(rules);
    }
    // A problem's grader or interactor has its own way to get the input.
    if (!problem.kind().runsOnTypedInput()
        || own.includes().stream().anyMatch(Rules.Include::isGrader)) {
      notes.accept(IntakeMessage.IO_NOT_APPLIED.with(name));
      return problem.withRules(rules);
    }
    return problem.withRules(
        files.get() ? rules.withFiles(name + ".in", name + ".out") : rules.withFiles(null, null));
  }
}
