package campjudge.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
  private static final Hash KEY = Hash.ofParts("key");
  @TempDir Path folder;

  private static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  @Test
  void anEntryIsReplacedByALongerOrAShorterOne() {
    var cache = new Cache(folder, Cache.DEFAULT_MAX_BYTES);
    for (int length : new int[] {3, 9000, 2, 0}) {
      cache.put(KEY, new byte[length]);
      assertArrayEquals(new byte[length], cache.get(KEY));
    }
  }

  @Test
  void aDamagedEntryIsAMiss() throws IOException {
    var cache = new Cache(folder, Cache.DEFAULT_MAX_BYTES);
    cache.put(KEY, new byte[] {1, 2, 3});
    assertArrayEquals(new byte[] {1, 2, 3}, cache.get(KEY));
    Path file = filesIn(folder.resolve("entries")).get(0);
    byte[] whole = Files.readAllBytes(file);
    for (int at = 0; at < whole.length; at++) {
      byte[] flipped = whole.clone();
      flipped[at] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, at), new byte[at + 1])) {
        Files.write(file, damaged);
        assertNull(cache.get(KEY), Arrays.toString(damaged));
      }
    }
  }

  @Test
  void theNameOfAnEntryCannotBeWorkedOutFromItsKey() throws IOException {
    Path unsalted = Files.createDirectories(folder.resolve("a/entries/0")).resolve(KEY.hex());
    Files.writeString(unsalted, "old");
    for (String root : List.of("a", "b")) {
      new Cache(folder.resolve(root), Cache.DEFAULT_MAX_BYTES).put(KEY, new byte[] {1});
      assertArrayEquals(
          new byte[] {1}, new Cache(folder.resolve(root), Cache.DEFAULT_MAX_BYTES).get(KEY));
    }
    assertEquals(
        2,
        filesIn(folder).stream()
            .map(file -> file.getFileName().toString())
            .filter(name -> !name.equals("salt") && !name.equals(KEY.hex()))
            .distinct()
            .count());
    assertFalse(Files.exists(unsalted));
  }

  @Test
  void theCacheStaysWithinItsBound() throws IOException {
    var cache = new Cache(folder, 1 << 20);
    for (int i = 0; i < 500; i++) {
      cache.put(Hash.ofParts("entry" + i), new byte[10_000]);
    }
    long bytes = filesIn(folder).stream().mapToLong(file -> file.toFile().length()).sum();
    assertTrue(bytes > 1 << 18 && bytes <= 1 << 20, bytes + " bytes");
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "old");
    assertThrows(
        IOException.class,
        () ->
            AtomicFile.write(
                file,
                out -> {
                  out.write(new byte[100_000]);
                  throw new IOException("full");
                }));
    assertEquals("old", Files.readString(file));
    assertEquals(List.of(file), filesIn(folder));
  }

  @Test
  void onlyAbandonedPartialFilesAreCleared() throws IOException {
    Files.writeString(folder.resolve("." + UUID.randomUUID() + ".partial"), "half");
    Path own = Files.writeString(folder.resolve(".notes.partial"), "mine");
    Path live = Files.writeString(folder.resolve("." + UUID.randomUUID() + ".partial"), "half");
    Path file = folder.resolve("file");
    try (var writer = FileChannel.open(live, StandardOpenOption.WRITE)) {
      writer.lock();
      AtomicFile.write(file, out -> AtomicFile.clearAbandoned(folder));
    }
    assertEquals(Set.of(own, live, file), Set.copyOf(filesIn(folder)));
  }

  @Test
  void hashesTellPartsApartAndCannotNameAPath() {
    assertNotEquals(Hash.ofParts("ab", "c"), Hash.ofParts("a", "bc"));
    assertThrows(IllegalArgumentException.class, () -> new Hash("../" + "0".repeat(61)));
  }

  @Test
  void aPreparedFolderIsMadeOnceAndAgainWhenDamaged() throws Exception {
    var made = new AtomicInteger();
    Supplier<PreparedFolder> command =
        () ->
            new PreparedFolder(
                new Cache(folder, 1 << 20),
                KEY,
                target -> {
                  made.incrementAndGet();
                  Files.writeString(target.resolve("tool"), "whole");
                });
    PreparedFolder running = command.get();
    Path tool = running.get().resolve("tool");
    assertEquals(tool.getParent(), command.get().get());
    assertEquals(1, made.get());

    Files.writeString(tool, "cut");
    assertFalse(running.isIntact());
    assertEquals("whole", Files.readString(running.get().resolve("tool")));
    Files.delete(tool);
    assertEquals("whole", Files.readString(command.get().get().resolve("tool")));
    Files.write(tool.resolveSibling("ready"), new byte[] {-1, 0, -1});
    command.get().get();
    assertEquals(4, made.get());
  }

  @Test
  void aPreparedFolderThatFailsLeavesNoPart() {
    var prepared =
        new PreparedFolder(
            new Cache(folder, 1 << 20),
            KEY,
            target -> {
              Files.writeString(target.resolve("half"), "");
              throw new InterruptedException();
            });
    assertThrows(InterruptedException.class, prepared::get);
    assertArrayEquals(new String[] {"lock"}, folder.resolve("prepared").toFile().list());
  }

  @Test
  void aWorkspaceRemovesItselfButNotItsNeighboursOrWhatItLinksTo() throws IOException {
    Path outside = Files.writeString(folder.resolve("outside"), "kept");
    try (var first = Workspace.createIn(folder)) {
      try (var second = Workspace.createIn(folder)) {
        Files.createSymbolicLink(second.newPath(), folder);
        Path locked = second.newFolder();
        Files.writeString(locked.resolve("file"), "");
        Files.setPosixFilePermissions(locked, Set.of());
      }
      assertTrue(Files.isDirectory(first.root()));
    }
    assertEquals(List.of(outside), filesIn(folder));
  }
}
