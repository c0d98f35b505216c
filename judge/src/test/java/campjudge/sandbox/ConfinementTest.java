package campjudge.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a child can reach. */
class ConfinementTest {
  @TempDir static Path folder;
  private static Probe probe;

  @BeforeAll
  static void build() throws Exception {
    probe = Probe.build(folder);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, Integer.MAX_VALUE})
  void filesAreGuarded(int landlockAbi, @TempDir Path files) throws Exception {
    Path secret = Files.writeString(files.resolve("secret"), "kept");
    Path shown = Files.writeString(files.resolve("shown"), "kept");
    Path scratch = Files.createDirectory(files.resolve("scratch"));
    Probe guarded =
        probe
            .in(
                Probe.KIND == SandboxKind.LANDLOCK
                    ? new LandlockSandbox(folder, landlockAbi)
                    : probe.sandbox())
            .with(new Access(Access.Profile.SINGLE_PROCESS, List.of(shown), List.of(scratch)));

    assertTrue(guarded.may("read", shown));
    assertTrue(guarded.may("write", scratch.resolve("new")));
    assertTrue(guarded.may("write", scratch.resolve("new")));
    for (Object hidden : List.of(secret, files, "/", "/proc/self/status", "/etc/passwd")) {
      assertFalse(guarded.may("read", hidden), hidden.toString());
    }
    for (Object outside : List.of(files.resolve("new"), "/new", "/dev/new", "/proc/self/new")) {
      assertFalse(guarded.may("write", outside), outside.toString());
      assertFalse(guarded.asTree().may("write", outside), outside.toString());
    }
    for (Object hidden :
        List.of(
            secret,
            "/proc/self/root" + secret,
            "/proc/1/root" + secret,
            "/dev/fd/../root" + secret)) {
      assertFalse(guarded.may("read", hidden), hidden.toString());
      assertFalse(guarded.asTree().may("read", hidden), hidden.toString());
    }
    assertFalse(guarded.asTree().may("write", shown));
    for (Path file : List.of(secret, shown)) {
      for (String change :
          List.of(
              "write",
              "open-truncating",
              "open-for-nothing",
              "truncate",
              "unlink",
              "rename",
              "chmod",
              "utime",
              "symlink")) {
        assertFalse(guarded.may(change, file), change);
        assertEquals("kept", Files.readString(file), change);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "socket",
        "local-socket",
        "name-a-socket",
        "memfd",
        "shared-memory",
        "clear-death-signal"
      })
  void deniesWhatAnUnconfinedChildMayDo(String what) throws Exception {
    assertTrue(probe.in(new UnconfinedSandbox(folder)).may(what, ""));
    assertFalse(probe.may(what, ""));
    assertFalse(probe.asTree().may(what, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"raise-limit", "inherited-descriptor", "setsid", "setpgid"})
  void cannotLoosenItsBonds(String what) throws Exception {
    assertFalse(probe.may(what, ""));
    assertFalse(probe.asTree().may(what, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kill", "tgkill", "pidfd", "ptrace", "prlimit", "set-owner"})
  void cannotReachAnotherProcess(String what) throws Exception {
    Process bystander = new ProcessBuilder("sleep", "120").start();
    try {
      assertFalse(probe.may(what, bystander.pid()));
      assertFalse(probe.asTree().may(what, bystander.pid()));
    } finally {
      bystander.destroyForcibly().waitFor();
    }
  }

  @Test
  void otherOptionsAreInvalidAsOnAnOlderKernel() throws Exception {
    for (int option : List.of(0, 2, 7, 9, 22, 27, 38, 47, 52, 63, 64, 0x53564d41)) {
      assertTrue(probe.may("prctl-is-invalid", option), "prctl " + option);
    }
    for (int command : List.of(5, 8, 1024, 1029, 1031, 2047, 2048)) {
      assertTrue(probe.asTree().may("fcntl-is-invalid", command), "fcntl " + command);
    }
    assertFalse(probe.may("prctl-is-invalid", 39));
  }

  @Test
  void notesTheFilesThatAProgramAsksFor() throws Exception {
    assertEquals(List.of("Add.in"), probe.outcome("read", "Add.in").opened());
    assertEquals(List.of(), probe.outcome("read", "/etc/passwd").opened());
  }

  @Test
  void learnsTheSizeOnlyOfWhatItMayRead(@TempDir Path files) throws Exception {
    Path secret = Files.writeString(files.resolve("secret"), "kept");
    Path open = Files.createDirectory(files.resolve("open"));
    Path shown = Files.writeString(open.resolve("shown"), "kept");
    Path link = Files.createSymbolicLink(open.resolve("link"), secret);
    Probe guarded = probe.with(new Access(Access.Profile.SINGLE_PROCESS, List.of(open), List.of()));
    for (String call : List.of("stat", "lstat", "statx", "fstatat", "fstat")) {
      assertTrue(guarded.may(call, shown), call);
      for (Object hidden : List.of(secret, link, open + "/../secret", "/proc/self/root" + secret)) {
        assertFalse(guarded.may(call, hidden), call + " " + hidden);
      }
    }
    assertTrue(guarded.may("stat", folder.relativize(shown)));
    assertFalse(guarded.may("stat", folder.relativize(secret)));
    assertTrue(probe.in(new UnconfinedSandbox(folder)).may("fstat-path", secret));
    assertFalse(guarded.may("fstat-path", secret));
    assertFalse(guarded.may("readlink", link));
    assertTrue(guarded.may("readlink", Files.createSymbolicLink(files.resolve("other"), shown)));
    assertTrue(guarded.may("readlink", "/proc/self/exe"));
    assertTrue(guarded.may("stat-pipe", "/dev/stdout"));
  }

  @Test
  void cannotReachTheJudgesDescriptors() throws Exception {
    assertFalse(probe.may("descriptor", ProcessHandle.current().pid()));
    assertFalse(probe.asTree().may("descriptor", ProcessHandle.current().pid()));
  }

  @Test
  void cannotSignalTheJudge() throws Exception {
    assertEquals(
        Outcome.Refusal.SIGNAL, probe.outcome("kill", ProcessHandle.current().pid()).refusal());
  }

  @Test
  void cannotStartAProcess() throws Exception {
    assertFalse(probe.may("fork", 1));
    assertEquals(Outcome.Refusal.PROCESS, probe.outcome("fork", 1).refusal());
  }

  @Test
  void inheritsNoEnvironment() throws Exception {
    assertEquals(
        List.of("PATH=" + Sandbox.PATH, "LC_CTYPE=C.UTF-8", "TZ=UTC0"),
        probe
            .run("environment", "")
            .printed()
            .lines()
            // Bubblewrap adds this.
            .filter(line -> !line.equals("PWD=" + folder))
            .toList());
  }
}
