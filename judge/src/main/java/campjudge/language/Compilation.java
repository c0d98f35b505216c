package campjudge.language;

import campjudge.message.Message;
import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a compiler made of a source. Both results depend on the source and the toolchain alone. */
public sealed interface Compilation {
  long TIME_LIMIT_MS = 30_000;
  long MEMORY_BYTES = 2L << 30;

  /**
   * The files of a program.
   *
   * @param entry where it starts, in the language's own terms
   * @param portable whether it can run on the language's reduced runtime
   * @param shareable whether it is portable and its runs may also share one process
   */
  record Built(String entry, boolean portable, boolean shareable, List<Output> files)
      implements Compilation {
    public Built(String entry, boolean portable, List<Output> files) {
      this(entry, portable, false, files);
    }

    /** Whether it can be stored, and unpacked more than once. */
    public boolean isInMemory() {
      return files.stream().allMatch(file -> file.onDisk() == null);
    }

    public long bytes() {
      return files.stream().mapToLong(file -> file.content().length).sum();
    }

    public Path unpackInto(Path folder) throws IOException {
      for (Output file : files) {
        Path place = Workspace.placeIn(folder, file.name());
        if (file.onDisk() == null) {
          Files.write(place, file.content());
        } else {
          Files.move(file.onDisk(), place);
        }
        place.toFile().setExecutable(true);
      }
      return folder;
    }
  }

  /** The source is at fault. */
  record Rejected(Message reason) implements Compilation {}

  /**
   * One compiled file.
   *
   * @param onDisk where it waits to be unpacked, if it is too large to hold as content
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Output(String name, byte[] content, @Nullable Path onDisk) {
    public Output(String name, byte[] content) {
      this(name, content, null);
    }
  }
}
