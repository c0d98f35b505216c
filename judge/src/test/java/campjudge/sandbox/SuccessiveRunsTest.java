package campjudge.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import campjudge.sandbox.kernel.InputCopy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that follow each other may share a restricted thread, and must not be able to tell. */
class SuccessiveRunsTest {
  @TempDir static Path folder;
  private static Probe probe;

  @BeforeAll
  static void build() throws Exception {
    probe = Probe.build(folder);
  }

  private static Probe reading(Path path) {
    return probe.with(new Access(Access.Profile.SINGLE_PROCESS, List.of(path), List.of()));
  }

  private static String run(Path input, String... arguments) throws Exception {
    Path output = folder.resolve("printed");
    probe
        .sandbox()
        .run(
            new Command(
                List.of(arguments),
                List.of(),
                folder,
                new Endpoint.File(input),
                new Endpoint.File(output),
                probe.access(),
                Probe.AMPLE));
    return Files.readString(output).strip();
  }

  private static boolean may(Path input, String what, Object target) throws Exception {
    return run(input, probe.program().toString(), what, target.toString()).equals("allowed");
  }

  @Test
  void grantsDoNotPassToTheNextRun(@TempDir Path files) throws Exception {
    Path first = Files.writeString(files.resolve("first"), "kept");
    Path second = Files.writeString(files.resolve("second"), "kept");
    for (int round = 0; round < 2; round++) {
      assertTrue(reading(first).may("read", first));
      assertFalse(reading(second).may("read", first));
      assertFalse(probe.may("read", second));
    }
  }

  @Test
  void aGrantFollowsItsNameToANewFile(@TempDir Path files) throws Exception {
    Path file = files.resolve("file");
    assertFalse(reading(file).may("read", file));
    Files.writeString(file, "kept");
    assertTrue(reading(file).may("read", file));
    Path moved = Files.move(file, files.resolve("moved"));
    Files.writeString(file, "kept");
    assertTrue(reading(file).may("read", file));
    assertFalse(reading(file).may("read", moved));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 4, InputCopy.MAX_BYTES, InputCopy.MAX_BYTES + 1})
  void anInputOfAnySizeOpensAgainOnlyToBeRead(long bytes, @TempDir Path files) throws Exception {
    String text = "x".repeat((int) bytes);
    Path input = Files.writeString(files.resolve("input"), text);
    assertEquals(text, run(input, "/bin/cat"));
    for (String name : List.of("/dev/stdin", "/dev/fd/0", "/proc/self/fd/0")) {
      assertEquals(text, run(input, "/bin/cat", name));
      assertEquals(bytes == 4, may(input, "stat", name), name);
      assertFalse(may(input, "write", name), name);
    }
    assertFalse(may(Files.writeString(files.resolve("next"), "kept"), "read", input));
  }

  @Test
  void aRefusalOrAPeakLeavesNoTraceInTheNextRun() throws Exception {
    assertEquals(Outcome.Refusal.PROCESS, probe.outcome("fork", 1).refusal());
    assertTrue(probe.outcome("touch-and-free", 64).usage().memoryKb() > 60 << 10);
    Outcome next = probe.outcome("touch-and-free", 1);
    assertTrue(next.succeeded() && next.refusal() == null && next.usage().memoryKb() < 8 << 10);
  }
}
