package campjudge.problem.format.icpc;

import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.ExpectedResult.Result;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the folders of an ICPC package, and DOMjudge's tags, expect of a submission's verdicts. */
final class IcpcExpectedResults {
  static final List<String> VERDICTS = List.of("AC", "WA", "TLE", "RTE");
  static final ExpectedResult ANYTHING = of("AC WA TLE RTE", "");

  /** In these, DOMjudge lets the folder overrule a tag. */
  static final Set<String> STANDARD_FOLDERS =
      Set.of("accepted", "wrong_answer", "time_limit_exceeded", "run_time_error");

  private static final Pattern TAG =
      Pattern.compile("(?i)@EXPECTED_(?:RESULTS|SCORE)@: *([\\w ,.-]+)");

  private IcpcExpectedResults() {}

  static Optional<ExpectedResult> ofFolder(String name, boolean legacy) {
    return Optional.ofNullable(
        switch (name) {
          case "accepted" -> of("AC", "");
          case "wrong_answer" -> of("AC WA", "WA");
          case "time_limit_exceeded" -> of(legacy ? "AC WA TLE" : "AC TLE", "TLE");
          case "run_time_error" -> of(legacy ? "AC WA TLE RTE" : "AC RTE", "RTE");
          case "rejected" -> of("AC WA TLE RTE", "WA TLE RTE");
          case "brute_force" -> of("AC TLE RTE", "TLE RTE");
          case "compiler_error" -> new ExpectedResult(Set.of(Result.CE), Set.of(Result.CE));
          case "no_output" -> of("AC WA", "WA");
          case "output_limit" ->
              new ExpectedResult(Set.of(Result.AC, Result.OLE), Set.of(Result.OLE));
          default -> null;
        });
  }

  /** The values of a source's tags: a list of verdicts, or a score. */
  static Stream<String> tagsIn(String source) {
    return TAG.matcher(source).results().map(tag -> tag.group(1).strip());
  }

  /** Empty for a tag such as CHECK-MANUALLY. */
  static Optional<ExpectedResult> ofTag(String tag) {
    Set<Result> listed = EnumSet.noneOf(Result.class);
    for (String word : tag.toUpperCase(Locale.ROOT).replace('_', '-').split(",", -1)) {
      switch (word.strip()) {
        case "CORRECT", "ACCEPTED" -> listed.addAll(results("AC"));
        case "WRONG-ANSWER", "NO-OUTPUT" -> listed.add(Result.WA);
        case "TIMELIMIT", "TIME-LIMIT-EXCEEDED" -> listed.add(Result.TLE);
        case "RUN-ERROR", "RUN-TIME-ERROR" -> listed.addAll(results("RTE"));
        case "OUTPUT-LIMIT" -> listed.add(Result.OLE);
        case "COMPILER-ERROR" -> listed.add(Result.CE);
        default -> {
          return Optional.empty();
        }
      }
    }
    Set<Result> permitted = EnumSet.of(Result.AC, Result.PA);
    permitted.addAll(listed);
    return Optional.of(new ExpectedResult(permitted, listed));
  }

  private static ExpectedResult of(String permitted, String required) {
    return new ExpectedResult(results(permitted), results(required));
  }

  /** Our results for some of the format's four verdicts, with spaces between them. */
  static Set<Result> results(String verdicts) {
    Set<Result> results = EnumSet.noneOf(Result.class);
    for (String verdict : verdicts.split(" ", -1)) {
      results.addAll(
          switch (verdict) {
            case "AC" -> List.of(Result.AC, Result.PA);
            case "WA" -> List.of(Result.WA);
            case "TLE" -> List.of(Result.TLE);
            case "RTE" -> List.of(Result.RE, Result.MLE);
            default -> List.<Result>of();
          });
    }
    return results;
  }
}
