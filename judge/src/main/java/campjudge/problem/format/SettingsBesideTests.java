package campjudge.problem.format;

import campjudge.problem.files.ProblemFolder;
import campjudge.problem.format.loose.LooseTests;
import java.nio.file.Path;
import java.util.Optional;

/** A format that is known by a file of settings, which lies beside the tests. */
public abstract class SettingsBesideTests implements Format {
  /** Whether a file of this name shows the format. */
  protected abstract boolean isMarker(String name);

  @Override
  public final Optional<Path> marker(ProblemFolder folder) {
    return markerIn(folder, folder.root())
        .or(() -> markerIn(folder, LooseTests.dataFolder(folder)));
  }

  private Optional<Path> markerIn(ProblemFolder folder, Path place) {
    return folder.tree().isFolder(place)
        ? folder.list(place).stream()
            .filter(file -> isMarker(file.getFileName().toString()))
            .findFirst()
        : Optional.empty();
  }

  @Override
  public final Path data(ProblemFolder folder) {
    return marker(folder).map(Path::getParent).orElse(folder.root());
  }

  /** The settings name the tests, so a new file is not one. */
  @Override
  public final boolean findsTest(String name) {
    return false;
  }
}
