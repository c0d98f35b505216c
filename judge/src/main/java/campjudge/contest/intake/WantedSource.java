package campjudge.contest.intake;

import campjudge.contest.Contest;
import campjudge.language.Language;
import campjudge.problem.Rules;
import campjudge.problem.TypedNames;
import campjudge.problem.format.lemon.LemonTask;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A problem, and where its source is meant to be.
 *
 * @param flat whether that is {@code NAME.cpp}, rather than {@code NAME/NAME.cpp}
 * @param eitherPlace whether the other of the two is as good, unless names are strict
 * @param students the folder below which it is looked for
 * @param parts the sources, if the problem asks for several by name
 */
record WantedSource(
    Contest.Slot slot,
    boolean flat,
    boolean eitherPlace,
    Path students,
    List<LemonTask.SourceFile> parts) {
  private static final Pattern GRADER = Pattern.compile("(sample[-_]?)?grader|stub");

  String name() {
    return slot.name();
  }

  boolean is(WantedSource other) {
    return name().equals(other.name());
  }

  boolean allows(@Nullable Language language) {
    return language != null && slot.problem().rules().takes(language.name(), language.family());
  }

  boolean takesOutputs() {
    return slot.problem().kind().takesOutputs();
  }

  /** Whether a program for it may leave a file of this name, given as a {@link TypedNames#key}. */
  boolean programWrites(String key) {
    String output = slot.problem().rules().outputFile();
    return !takesOutputs()
        && (key.matches(Pattern.quote(TypedNames.key(name())) + "\\d*\\.(out|ans)")
            || (output != null && key.equals(TypedNames.key(output))));
  }

  /**
   * Whether the file is the student's copy of a grader or a header that the problem brings itself.
   */
  boolean supplies(StudentFile file) {
    String key = TypedNames.withoutAddedTxt(TypedNames.key(file.name()));
    String stem = TypedNames.withoutCopyMarks(FilenameUtils.removeExtension(key));
    for (Rules.Include include : slot.problem().rules().includes()) {
      boolean sameName =
          include.files().stream().anyMatch(own -> TypedNames.key(own.name()).equals(key));
      // Students call their own source main.
      if (!stem.equals("main")
          && (sameName || (include.isGrader() && GRADER.matcher(stem).matches()))) {
        return true;
      }
    }
    return false;
  }

  List<String> folders() {
    return flat ? List.of() : List.of(name());
  }

  String pathWith(String extension) {
    return pathOf(name() + "." + extension);
  }

  String pathOf(String fileName) {
    return (flat ? "" : name() + "/") + fileName;
  }
}
