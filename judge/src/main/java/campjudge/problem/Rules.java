package campjudge.problem;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How submissions are built and run on every test. Languages go by the judge's names: {@code java},
 * {@code c}, {@code cpp}, {@code python}.
 *
 * @param inputFile the file in its folder that a program reads; null for standard input
 * @param outputFile the file that it writes; null for standard output
 * @param outputToken a secret first line by which a grader shows that the output is its own; or
 *     null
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
    @Nullable String outputToken,
    boolean mayWriteFiles,
    List<Include> includes,
    List<Flags> flags,
    List<OutputName> outputNames,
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
   * Files that are compiled with each submission: a grader, or a library. A language takes those
   * that it uses. {@code Graders} makes these from loose files.
   *
   * @param language null for those that have none of their own
   * @param files a folder among them stands for the files below it
   * @param entry the name of the file that starts the program, or empty if the files' text decides.
   *     Where one is named, a language that has no include is refused.
   * @param submission the name that a submission takes, without an extension; or empty
   * @param offered the names of the files that students get. The others are secret.
   */
  public record Include(
      @Nullable String language,
      List<NamedFile> files,
      String entry,
      String submission,
      List<String> offered) {
    /** A folder that is copied over each submission, as in an ICPC package. */
    public Include(@Nullable String language, Path folder) {
      this(language, List.of(new NamedFile("", folder)), "", "", List.of());
    }

    public boolean isGrader() {
      return !entry.isEmpty();
    }
  }

  /** The compiler flags that replace one language's usual ones. */
  public record Flags(String language, List<String> words) {}

  /** The name under which the output for an input is handed in, where the package states one. */
  public record OutputName(Path input, String name) {}

  /** Factors on the limits of one language. */
  public record Rate(String language, double time, double memory) {}

  /** The fields of {@link Rules}, to be set by name. */
  public static final class Builder {
    public TaskKind kind = new TaskKind.Batch();
    public @Nullable String inputFile;
    public @Nullable String outputFile;
    public @Nullable String outputToken;
    public boolean mayWriteFiles;
    public List<Include> includes = List.of();
    public List<Flags> flags = List.of();
    public List<OutputName> outputNames = List.of();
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
          outputToken,
          mayWriteFiles,
          includes,
          flags,
          outputNames,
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
    copy.outputToken = outputToken;
    copy.mayWriteFiles = mayWriteFiles;
    copy.includes = includes;
    copy.flags = flags;
    copy.outputNames = outputNames;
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

  /** By the language's own factors, or else by its family's. */
  public Limits limitsFor(String language, String family, Limits limits) {
    return limitsFor(
        rates.stream().anyMatch(rate -> rate.language().equals(language)) ? language : family,
        limits);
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

  /**
   * The files that are compiled with a submission in this language.
   *
   * @param family the language whose files it takes if it has none of its own
   */
  public Optional<Include> includeFor(String language, String family) {
    return Arrays.asList(language, family, null).stream()
        .flatMap(
            name -> includes.stream().filter(include -> Objects.equals(name, include.language())))
        .findFirst();
  }

  /** The languages that have a grader. If there are any, no other can be used. */
  public List<String> graderLanguages() {
    return includes.stream()
        .filter(Include::isGrader)
        .map(Include::language)
        .filter(Objects::nonNull)
        .toList();
  }

  /** Whether a language is allowed, and has a grader if it needs one. */
  public boolean takes(String language, String family) {
    return (languages.isEmpty() || languages.contains(language) || languages.contains(family))
        && (graderLanguages().isEmpty() || includeFor(language, family).isPresent());
  }

  public Optional<List<String>> flagsFor(String language) {
    return flags.stream()
        .filter(own -> own.language().equals(language))
        .findFirst()
        .map(Flags::words);
  }
}
