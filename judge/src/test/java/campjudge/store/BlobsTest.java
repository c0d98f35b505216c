package campjudge.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlobsTest {
  @TempDir Path folder;

  @Test
  void fileLastsUntilEveryErrandThatMayHaveSeenItHasEnded() throws IOException {
    try (var workspace = Workspace.createIn(folder)) {
      var blobs = new Blobs(workspace);
      Blobs.Scope slow = blobs.begin(Duration.ZERO);
      Blobs.Scope quick = blobs.begin(Duration.ZERO);
      Hash hash = blobs.add(new byte[] {1});
      Path file = blobs.path(hash);
      quick.close();
      assertTrue(Files.exists(file));
      Blobs.Scope later = blobs.begin(Duration.ZERO);
      slow.close();
      assertFalse(Files.exists(file));
      assertFalse(blobs.contains(hash));
      assertArrayEquals(new byte[] {1}, blobs.read(blobs.add(new byte[] {1})));
      later.close();
    }
  }

  @Test
  void keeperOrGraceSparesAFile() throws IOException {
    try (var workspace = Workspace.createIn(folder)) {
      var blobs = new Blobs(workspace);

      Hash kept = blobs.add(new byte[] {1});
      Hash other = blobs.add(new byte[] {2});
      blobs.keep(kept, workspace);
      blobs.begin(Duration.ofHours(1)).close();
      assertTrue(blobs.contains(other));
      blobs.begin(Duration.ZERO).close();
      assertFalse(blobs.contains(other));
      assertArrayEquals(new byte[] {1}, blobs.read(kept));
    }
  }
}
