package campjudge.problem.format;

import campjudge.problem.Group;
import campjudge.problem.Materials;
import campjudge.problem.NamedFile;
import campjudge.problem.Overrides;
import campjudge.problem.SourceTypes;
import campjudge.problem.Statements;
import campjudge.problem.TestCase;
import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.loose.TestListing;
import campjudge.problem.setter.IcpcFiles;
import campjudge.problem.setter.Recipe;
import campjudge.problem.setter.StressRecipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Reads from a problem's folder, on demand, what grading does not need.
 *
 * @param source the folder, or the zip that was unpacked into it
 */
record FolderMaterials(
    Path source, Path root, Format format, Path marker, Group scoring, SourceTypes sources)
    implements Materials {
  @Override
  public Optional<Detected> detected() {
    return Optional.of(new Detected(format.name(), marker));
  }

  @Override
  public Statements statements() {
    return format.statements(root);
  }

  @Override
  public List<NamedFile> handouts() {
    return format.handouts(ProblemFolder.open(root, sources));
  }

  @Override
  public Optional<Recipe> recipe() {
    return Files.exists(root.resolve(Settings.FILE))
        ? Optional.of(Problems.recipe(root, null, sources))
        : Optional.empty();
  }

  @Override
  public StressRecipe stress() {
    ProblemFolder folder = ProblemFolder.open(root, sources);
    return RecipeReader.stress(folder, Settings.read(folder, Overrides.NONE));
  }

  @Override
  public Optional<IcpcFiles> icpcFiles() {
    return format.naming() == TestListing.Naming.ICPC
        ? Optional.of(IcpcFiles.in(root))
        : Optional.empty();
  }

  @Override
  public Set<Path> watched() {
    Set<Path> watched = new HashSet<>(Set.of(source));
    for (TestCase test : scoring.tests()) {
      if (!test.input().startsWith(root) && Files.isRegularFile(test.input())) {
        watched.add(folderAboveGroups(test));
      }
    }
    return watched;
  }

  /** A group that is added appears there. */
  private static Path folderAboveGroups(TestCase test) {
    Path folder = test.input().resolveSibling("");
    for (Path group = Path.of(test.name()).getParent();
        group != null && folder.endsWith(group);
        group = group.getParent()) {
      folder = folder.resolveSibling("");
    }
    return folder;
  }
}
