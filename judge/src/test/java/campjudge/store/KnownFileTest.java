package campjudge.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import campjudge.check.TestText;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KnownFileTest {
  private static final int LINES = 600_000;

  @TempDir Path folder;

  private Cache cache() {
    return new Cache(folder.resolve("cache"), Cache.DEFAULT_MAX_BYTES);
  }

  /** Each call is a command of its own. */
  private void assertStored(String expected, Path file, boolean verbatim) throws IOException {
    byte[] bytes = expected.getBytes(StandardCharsets.UTF_8);
    try (Workspace workspace = Workspace.createIn(folder)) {
      var blobs = new Blobs(workspace, cache());
      Hash hash = TestText.store(blobs, file, verbatim);
      assertEquals(Hash.of(bytes), hash);
      assertArrayEquals(bytes, blobs.read(hash));
    }
  }

  @Test
  void aRememberedFileIsStoredAsItWasTheFirstTime() throws IOException {
    for (String line : List.of("1\n", "1\r\n", "1\r")) {
      Path file = Files.writeString(folder.resolve("test"), line.repeat(LINES));
      for (int command = 0; command < 2; command++) {
        assertStored("1\n".repeat(LINES), file, false);
        assertStored(line.repeat(LINES), file, true);
      }
    }
  }

  @Test
  void anEditThatLeavesTheStampAloneIsSeen() throws IOException {
    Path file = Files.writeString(folder.resolve("test"), "1\n".repeat(LINES));
    assertStored("1\n".repeat(LINES), file, true);
    KnownFile old = KnownFile.recall(cache(), KnownFile.keyOf(file, "as it is"));
    assertNotNull(old);
    String edited = "1\n".repeat(LINES - 1) + "2\n";
    Files.writeString(file, edited);
    old.remember(cache(), KnownFile.keyOf(file, "as it is"));
    assertStored(edited, file, true);
  }
}
