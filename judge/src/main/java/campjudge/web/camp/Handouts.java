package campjudge.web.camp;

import campjudge.problem.BadInputException;
import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Rules;
import campjudge.problem.SourceTypes;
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
 * @param includes the problem's, with a sample grader in place of each grader that has one, and
 *     without the other graders
 * @param hasSecretGrader whether some grader has a file that is not among the files
 */
public record Handouts(
    List<NamedFile> files, List<Rules.Include> includes, boolean hasSecretGrader) {
  private static final Pattern SAMPLE_GRADER = Pattern.compile("(?i)(sample[-_]?)?grader");

  static Handouts of(Problem problem, SourceTypes sources) {
    try {
      return among(problem.handouts(), problem, sources);
    } catch (IOException | BadInputException unreadable) {
      // Grading does not need them.
      return none(problem);
    }
  }

  static Handouts none(Problem problem) {
    List<Rules.Include> all = problem.rules().includes();
    List<Rules.Include> libraries = all.stream().filter(each -> !each.isGrader()).toList();
    return new Handouts(List.of(), libraries, libraries.size() < all.size());
  }

  private static Handouts among(List<NamedFile> files, Problem problem, SourceTypes sources)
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
    return new Handouts(files, includes, secret);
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

  /** The problem as students could run it themselves. */
  Problem over(Problem problem) {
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
