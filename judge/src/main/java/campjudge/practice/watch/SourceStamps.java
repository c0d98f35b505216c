package campjudge.practice.watch;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The attributes of some programs' source files, which any way of saving one changes. */
record SourceStamps(Map<Path, Stamp> files) {
  record Stamp(long size, FileTime modified, @Nullable Object identity) {}

  /** Whatever cannot be read is left out. */
  static SourceStamps of(List<Path> programs, Predicate<Path> isSource) throws IOException {
    Map<Path, Stamp> files = new HashMap<>();
    for (Path program : programs) {
      Files.walkFileTree(
          program,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes unused) {
              return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              if (!isHidden(file) && (file.equals(program) || isSource.test(file))) {
                files.put(
                    file,
                    new Stamp(
                        attributes.size(), attributes.lastModifiedTime(), attributes.fileKey()));
              }
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException unused) {
              return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException unused) {
              return FileVisitResult.CONTINUE;
            }

            private boolean isHidden(Path path) {
              return !path.equals(program) && path.getFileName().toString().startsWith(".");
            }
          });
    }
    return new SourceStamps(files);
  }

  /** Whether a file has gone or been emptied since, as happens in the middle of a save. */
  boolean lostSince(SourceStamps earlier) {
    return earlier.files.entrySet().stream()
        .anyMatch(
            old -> {
              Stamp now = files.get(old.getKey());
              return now == null || (now.size() == 0 && old.getValue().size() > 0);
            });
  }
}
