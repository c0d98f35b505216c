package campjudge.problem;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How submissions are built and run on every test. Languages go by the judge's names: {@code java},
 * {@code c}, {@code cpp}, {@code python}.
 *
 * @param inputFile the file in its folder that a program reads; null for standard input
 * @param outputFile the file that it writes; null for standard output
 * @param mayWriteFiles whether it may write anything in its folder
 * @param languages those that may be used; empty for all
 * @param codeBytes the most that a submission's files may hold; null for the judge's own limit
 * @param compilation the limits of a submission's compiler
 * @param validation the limits of checkers, interactors and input validators
 */
public record Rules(
    TaskKind kind,
    @Nullable String inputFile,
    @Nullable String outputFile,
    boolean mayWriteFiles,
    List<Include> includes,
    List<Rate> rates,
    List<String> languages,
    @Nullable Long codeBytes,
    Counting counting,
    ToolLimits compilation,
    ToolLimits validation) {
  public static final Rules PLAIN = new Builder().build();

  public Rules {
    for (String name : Arrays.asList(inputFile, outputFile)) {
      if (name != null && !TypedNames.isFileName(name)) {
        throw new BadInputException(ProblemMessage.NOT_A_FILE_NAME.with(name));
      }
    }
    if (inputFile != null && inputFile.equals(outputFile)) {
      throw new BadInputException(ProblemMessage.SAME_FILE.with(inputFile));
    }
  }

  /**
   * A folder that is copied over each submission before it is compiled.
   *
   * @param language null for those that have no folder of their own
   */
  public record Include(@Nullable String language, Path folder) {}

  /** Factors on the limits of one language. */
  public record Rate(String language, double time, double memory) {}

  /** The fields of {@link Rules}, to be set by name. */
  public static final class Builder {
    public TaskKind kind = new TaskKind.Batch();
    public @Nullable String inputFile;
    public @Nullable String outputFile;
    public boolean mayWriteFiles;
    public List<Include> includes = List.of();
    public List<Rate> rates = List.of();
    public List<String> languages = List.of();
    public @Nullable Long codeBytes;
    public Counting counting = Counting.USUAL;
    public ToolLimits compilation = ToolLimits.UNSTATED;
    public ToolLimits validation = ToolLimits.UNSTATED;

    private Rules build() {
      return new Rules(
          kind,
          inputFile,
          outputFile,
          mayWriteFiles,
          includes,
          rates,
          languages,
          codeBytes,
          counting,
          compilation,
          validation);
    }
  }

  /** A changed copy, as in {@code Rules.PLAIN.with(rules -> rules.mayWriteFiles = true)}. */
  public Rules with(Consumer<Builder> change) {
    var copy = new Builder();
    copy.kind = kind;
    copy.inputFile = inputFile;
    copy.outputFile = outputFile;
    copy.mayWriteFiles = mayWriteFiles;
    copy.includes = includes;
    copy.rates = rates;
    copy.languages = languages;
    copy.codeBytes = codeBytes;
    copy.counting = counting;
    copy.compilation = compilation;
    copy.validation = validation;
    change.accept(copy);
    return copy.build();
  }

  public Rules withFiles(@Nullable String input, @Nullable String output) {
    return with(
        rules -> {
          rules.inputFile = input;
          rules.outputFile = output;
        });
  }

  public Rules withKind(TaskKind other) {
    return with(rules -> rules.kind = other);
  }

  public Rules withCounting(Counting other) {
    return with(rules -> rules.counting = other);
  }

  public Limits limitsFor(String language, Limits limits) {
    return rates.stream()
        .filter(rate -> rate.language().equals(language))
        .findFirst()
        .map(
            rate ->
                new Limits(
                    Math.round(limits.timeMs() * rate.time()),
                    Math.round(limits.memoryBytes() * rate.memory()),
                    limits.outputBytes()))
        .orElse(limits);
  }

  public Optional<Path> includeFor(String language) {
    return includes.stream()
        .filter(include -> language.equals(include.language()))
        .findFirst()
        .or(() -> includes.stream().filter(include -> include.language() == null).findFirst())
        .map(Include::folder);
  }
}
