package campjudge.contest.handouts;

import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.SourceTypes;
import campjudge.problem.TestCase;
import campjudge.problem.setter.ExpectedResult;
import campjudge.problem.setter.SampleSubmission;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * What students get of a problem besides its statement. A program can print the grader that it is
 * compiled with, so its output is shown only if students have that grader anyway.
 *
 * @param withheld those of the package's public files that are a solution or an editorial
 * @param includes the problem's, with a sample grader in place of each grader that has one, and
 *     without the other graders
 * @param hasSecretGrader whether some grader has a file that is not among the files
 */
public record Handouts(
    List<NamedFile> files,
    List<NamedFile> withheld,
    List<Rules.Include> includes,
    boolean hasSecretGrader) {
  private static final Pattern SAMPLE_GRADER = Pattern.compile("(?i)(sample[-_]?)?grader");

  /** A source called "solution" is often the template that students start from. */
  private static final Pattern SOLUTION =
      Pattern.compile(
          "(?is).*(题解|标程|editorial).*|(.*/)?solutions/.*|(.*/)?std\\.[a-z+]+"
              + "|.*(solution|tutorial|(?<![a-z])sol(?![a-z])|解析|讲评).*\\.(pdf|md|tex|html?|docx?|pptx?)");

  public static Handouts of(Problem problem, SourceTypes sources) {
    try {
      return read(problem, sources);
    } catch (IOException | BadInputException unreadable) {
      // Grading does not need them.
      return none(problem);
    }
  }

  /** As {@link #of}, but a file that cannot be read is a fault. */
  public static Handouts read(Problem problem, SourceTypes sources) throws IOException {
    List<NamedFile> files = new ArrayList<>();
    List<NamedFile> withheld = new ArrayList<>();
    for (NamedFile file : problem.handouts()) {
      (givesAway(file, problem) ? withheld : files).add(file);
    }
    return among(files, withheld, problem, sources);
  }

  /** Hydro keeps an editorial's files in the same folder as the statement's. */
  private static boolean givesAway(NamedFile file, Problem problem) throws IOException {
    for (SampleSubmission known : problem.setterFiles().submissions()) {
      if (!known.expected().isEmpty()
          && known.expected().stream().allMatch(ExpectedResult::permitsOnlyAccepted)
          && Files.isRegularFile(known.path())
          && Files.mismatch(known.path(), file.path()) < 0) {
        return true;
      }
    }
    return SOLUTION.matcher(file.name()).matches();
  }

  public static Handouts none(Problem problem) {
    List<Rules.Include> all = problem.rules().includes();
    List<Rules.Include> libraries = all.stream().filter(each -> !each.isGrader()).toList();
    return new Handouts(List.of(), List.of(), libraries, libraries.size() < all.size());
  }

  private static Handouts among(
      List<NamedFile> files, List<NamedFile> withheld, Problem problem, SourceTypes sources)
      throws IOException {
    List<Rules.Include> includes = new ArrayList<>();
    boolean secret = false;
    for (Rules.Include include : problem.rules().includes()) {
      if (!include.isGrader() || areAmong(include.files(), files)) {
        includes.add(include);
      } else {
        secret = true;
        sampleFor(include, files, sources).ifPresent(includes::add);
      }
    }
    return new Handouts(files, withheld, includes, secret);
  }

  private static boolean areAmong(List<NamedFile> wanted, List<NamedFile> files)
      throws IOException {
    for (NamedFile file : wanted) {
      boolean found = false;
      for (NamedFile other : files) {
        found = found || Files.mismatch(file.path(), other.path()) < 0;
      }
      if (!found) {
        return false;
      }
    }
    return true;
  }

  private static Optional<Rules.Include> sampleFor(
      Rules.Include grader, List<NamedFile> files, SourceTypes sources) {
    Optional<String> language = sources.languageOf(FilenameUtils.getExtension(grader.entry()));
    List<NamedFile> own =
        files.stream()
            .filter(file -> sources.languageOf(extension(file)).equals(language))
            .toList();
    return own.stream()
        .filter(file -> name(file).equals(grader.entry()))
        .findFirst()
        .or(
            () ->
                own.stream()
                    .filter(
                        file ->
                            SAMPLE_GRADER.matcher(FilenameUtils.getBaseName(file.name())).matches())
                    .findFirst())
        .map(
            entry -> {
              List<NamedFile> parts =
                  files.stream()
                      .filter(file -> folder(file).isEmpty() || folder(file).equals(folder(entry)))
                      .filter(file -> file.equals(entry) || isNeeded(file, grader, sources))
                      .map(file -> new NamedFile(name(file), file.path()))
                      .toList();
              return new Rules.Include(
                  grader.language(),
                  parts,
                  name(entry),
                  grader.submission(),
                  parts.stream().map(NamedFile::name).toList());
            });
  }

  private static boolean isNeeded(NamedFile file, Rules.Include grader, SourceTypes sources) {
    return sources.isHeader(extension(file))
        || (!name(file).equals(grader.entry())
            && grader.files().stream().anyMatch(secret -> secret.name().equals(name(file))));
  }

  private static String name(NamedFile file) {
    return FilenameUtils.getName(file.name());
  }

  private static String folder(NamedFile file) {
    return FilenameUtils.getPath(file.name());
  }

  private static String extension(NamedFile file) {
    return FilenameUtils.getExtension(file.name());
  }

  public boolean hasGrader() {
    return includes.stream().anyMatch(Rules.Include::isGrader);
  }

  /** The tests that students may read. An interactor's inputs are not among them. */
  public List<TestCase> samples(Problem problem) {
    // They are written for the secret grader, and may hold the words by which it knows itself.
    if ((hasSecretGrader && hasGrader()) || !problem.kind().revealsInput()) {
      return List.of();
    }
    return TestCase.distinct(problem.tests()).stream().filter(TestCase::sample).toList();
  }

  /** The problem as students could run it themselves. */
  public Problem over(Problem problem) {
    return problem.withRules(
        problem
            .rules()
            .with(
                rules -> {
                  rules.includes = includes;
                  // Only the secret grader knows it.
                  rules.outputToken = null;
                }));
  }
}
