package campjudge.language;

import campjudge.store.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** What a compiler made of a source. Both results depend on the source and the toolchain alone. */
public sealed interface Compilation {
  long TIME_LIMIT_MS = 30_000;

  /**
   * The files of a program.
   *
   * @param entry where it starts, in the language's own terms
   * @param portable whether it can run on the language's reduced runtime
   */
  record Built(String entry, boolean portable, List<Output> files) implements Compilation {
    public long bytes() {
      return files.stream().mapToLong(file -> file.content().length).sum();
    }

    public Path unpackInto(Path folder) throws IOException {
      for (Output file : files) {
        Files.write(Workspace.placeIn(folder, file.name()), file.content())
            .toFile()
            .setExecutable(true);
      }
      return folder;
    }
  }

  /** The source is at fault. */
  record Rejected(String message) implements Compilation {}

  /** One compiled file. */
  @SuppressWarnings("ArrayRecordComponent")
  record Output(String name, byte[] content) {}
}
