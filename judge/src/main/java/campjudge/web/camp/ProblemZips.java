package campjudge.web.camp;

import campjudge.problem.BadInputException;
import campjudge.store.AtomicFile;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** Puts the zips that the coach uploads into the folder of problems. */
public record ProblemZips(Camp camp) {
  /** Among the problems, and so on their disk. It holds what uploads have replaced. */
  public static final String REPLACED = ".replaced";

  /** What became of a zip that could be read. */
  public enum Outcome {
    ADDED,
    /** The coach has not agreed to replace the problem of that name. */
    NAME_TAKEN,
    /** The name is that of a problem in an FPS file, which cannot be replaced by itself. */
    NAME_IN_A_SET
  }

  /** The name for a zip. As on Windows, one that differs only by case is the same. */
  public String nameFor(String fileName) {
    String name = Uploads.plainName(fileName).replaceFirst("(?i)\\.(zip|kpp)$", "");
    return camp.catalog.holds(name)
        ? name
        : camp.catalog.items().stream()
            .map(Catalog.Item::name)
            .filter(name::equalsIgnoreCase)
            .findFirst()
            .orElse(name);
  }

  /**
   * Adds a hidden problem. A zip that cannot be graded on is a {@link BadInputException}, and
   * changes nothing.
   *
   * @param saveAs writes the zip to the path that it is given
   */
  public Outcome add(String name, boolean mayReplace, IOConsumer<Path> saveAs)
      throws IOException, InterruptedException {
    if (!mayReplace && camp.catalog.holds(name)) {
      return Outcome.NAME_TAKEN;
    }
    Path trial = camp.catalog.workspace().newFolder();
    try {
      Path zip = trial.resolve(name + ".zip");
      saveAs.accept(zip);
      return camp.grader
          .blobs()
          .during(
              () -> {
                camp.catalog.tryReading(zip);
                return install(name, zip, mayReplace);
              });
    } catch (BadInputException e) {
      throw new BadInputException(e.reason().mapText(text -> text.replace(trial + "/", "")));
    } finally {
      Workspace.delete(trial);
    }
  }

  private Outcome install(String name, Path zip, boolean mayReplace)
      throws IOException, InterruptedException {
    Catalog catalog = camp.catalog;
    // No refresh may see the folder between the old problem and the new.
    synchronized (catalog) {
      catalog.refresh();
      List<Path> old = catalog.foldersAndZipsCalled(name);
      if (old.isEmpty() && catalog.holds(name)) {
        return Outcome.NAME_IN_A_SET;
      }
      if (!old.isEmpty() && !mayReplace) {
        return Outcome.NAME_TAKEN;
      }
      Path target = catalog.folder().resolve(name + ".zip");
      AtomicFile.clearAbandoned(catalog.folder());
      AtomicFile.write(
          target,
          out -> {
            Files.copy(zip, out);
            out.flush();
            // Only now, so that a full disk leaves the old problem as it was.
            camp.access.startAfresh(name, Instant.now());
            setAside(old);
          });
      try (var written = FileChannel.open(target, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      catalog.refresh();
      return Outcome.ADDED;
    }
  }

  private void setAside(List<Path> old) throws IOException {
    if (!old.isEmpty()) {
      Path all = Files.createDirectories(camp.catalog.folder().resolve(REPLACED));
      String day = LocalDate.now(ZoneId.systemDefault()) + "-";
      int number = 1;
      while (Files.exists(all.resolve(day + number))) {
        number++;
      }
      Path kept = Files.createDirectory(all.resolve(day + number));
      for (Path path : old) {
        Files.move(path, kept.resolve(path.getFileName()));
      }
    }
  }
}
