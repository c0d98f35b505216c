package campjudge.problem;

import campjudge.problem.setter.IcpcFiles;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.StressRecipe;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a problem has that grading does not need. Each part is read when it is asked for, so a
 * broken statement or recipe never stops or slows grading.
 */
public interface Materials {
  /** Those of a problem that has no folder of its own. */
  Materials NONE = new Materials() {};

  /**
   * The format that a problem was read in.
   *
   * @param marker the file or folder that showed it
   */
  record Detected(String format, Path marker) {}

  default Optional<Detected> detected() {
    return Optional.empty();
  }

  default Statements statements() {
    return Statements.NONE;
  }

  /** The files that the package has for students. {@link Problem#handouts} adds the headers. */
  default List<NamedFile> handouts() {
    return List.of();
  }

  /** How the tests are made, if the problem has a {@code judge.yaml}. */
  default Optional<Recipe> recipe() {
    return Optional.empty();
  }

  default StressRecipe stress() {
    return StressRecipe.NONE;
  }

  default Optional<IcpcFiles> icpcFiles() {
    return Optional.empty();
  }

  /** Where a change may change the problem: its folder or zip, and tests that lie elsewhere. */
  default Set<Path> watched() {
    return Set.of();
  }
}
