package campjudge.problem.format;

import campjudge.problem.NamedFile;
import campjudge.problem.Problem;
import campjudge.problem.Statements;
import campjudge.problem.Tool;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.loose.TestListing;
import campjudge.problem.setter.Recipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A reader for one way of laying out a problem. {@link Problems} lists them. */
public interface Format {
  /** Such as {@code polygon}. */
  String name();

  /** The file or folder that shows this format; empty if the problem has another. */
  Optional<Path> marker(ProblemFolder folder);

  /** Where the tests lie unless {@code judge.yaml} says otherwise. */
  Path data(ProblemFolder folder);

  /** Whether a test saved under this name, relative to the data folder, would be read. */
  boolean findsTest(String name);

  /** What grading needs. The caller adds the materials and the {@code io} of {@code judge.yaml}. */
  Problem read(ProblemFolder folder, Path data, Settings settings);

  default TestListing.Naming naming() {
    return TestListing.Naming.USUAL;
  }

  default StatementFinder.Places statementPlaces() {
    return StatementFinder.Places.USUAL;
  }

  default Statements statements(Path root) {
    return new StatementFinder(root, statementPlaces());
  }

  /** The files that the package has for students, as {@link Graders#under} lists a folder's. */
  default List<NamedFile> handouts(ProblemFolder folder) {
    return Graders.under(folder, folder.root().resolve("attachments"));
  }

  /** The package's own way to make its tests, for when {@code judge.yaml} has none. */
  default Optional<Recipe> recipe(ProblemFolder folder, Path data, @Nullable Tool reference) {
    return Optional.empty();
  }
}
