package campjudge.store;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import org.apache.commons.io.function.IOConsumer;

/** Replaces a file so that readers see all of the old content or all of the new. */
public final class AtomicFile {
  private AtomicFile() {}

  public static void write(Path target, IOConsumer<OutputStream> content) throws IOException {
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".partial");
    try {
      try (var out = new BufferedOutputStream(new FileOutputStream(partial.toFile()))) {
        content.accept(out);
      }
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      partial.toFile().delete();
    }
  }
}
