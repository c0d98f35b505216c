package campjudge.store;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Lists the ordinary files in and below a folder, following links. A file lists as itself. */
public final class FileWalk {
  private FileWalk() {}

  /** Leaves out whatever cannot be read. */
  public static List<Path> readable(Path root, Predicate<Path> skipped) throws IOException {
    return first(Integer.MAX_VALUE, root, skipped, (path, unreadable) -> {});
  }

  /**
   * Stops after so many files.
   *
   * @param skipped the files and folders to leave out, which the root never is
   */
  public static List<Path> first(
      int count, Path root, Predicate<Path> skipped, BiConsumer<Path, IOException> unreadable)
      throws IOException {
    Predicate<Path> wanted = path -> path.equals(root) || !skipped.test(path);
    List<Path> files = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
            return wanted.test(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && wanted.test(file)) {
              files.add(file);
            }
            return files.size() < count ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (wanted.test(file)) {
              unreadable.accept(file, e);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException e) {
            return e == null ? FileVisitResult.CONTINUE : visitFileFailed(folder, e);
          }
        };
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    return files;
  }
}
