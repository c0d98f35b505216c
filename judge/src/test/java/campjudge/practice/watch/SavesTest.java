package campjudge.practice.watch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
  @TempDir Path folder;

  private Saves watching(Path program) throws IOException {
    return new Saves(List.of(program), file -> file.toString().endsWith(".java"));
  }

  private static int count(Saves saves) throws IOException, InterruptedException {
    int count = 0;
    for (int look = 0; look < 3; look++) {
      count += saves.poll() == Saves.Sign.SAVED ? 1 : 0;
    }
    return count;
  }

  @Test
  void theStepsOfOneSaveCountOnce() throws Exception {
    Path source = Files.writeString(folder.resolve("Main.java"), "old");
    Saves saves = watching(source);
    Files.delete(source);
    assertEquals(0, count(saves));
    Files.createFile(source);
    assertEquals(0, count(saves));
    Files.writeString(source, "ha");
    assertNotEquals(Saves.Sign.SAVED, saves.poll());
    Files.writeString(source, "halves");
    assertEquals(1, count(saves));
  }

  @Test
  void onlyAFoldersSourcesCount() throws Exception {
    Saves saves = watching(folder);
    Files.writeString(folder.resolve("log.txt"), "output");
    Files.writeString(folder.resolve(".#Main.java"), "lock");
    Files.writeString(
        Files.createDirectory(folder.resolve(".history")).resolve("Main.java"), "old");
    assertEquals(0, count(saves));
    Files.writeString(Files.createDirectory(folder.resolve("util")).resolve("Heap.java"), "new");
    assertEquals(1, count(saves));
  }
}
