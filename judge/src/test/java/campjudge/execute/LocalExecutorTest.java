package campjudge.execute;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import campjudge.language.Compilation;
import campjudge.language.Host;
import campjudge.language.JudgedLimits;
import campjudge.language.Language;
import campjudge.language.Languages;
import campjudge.language.Program;
import campjudge.language.Source;
import campjudge.message.Message;
import campjudge.store.Cache;
import campjudge.store.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class LocalExecutorTest {
  @TempDir Path folder;

  /** Rejects every source, once the latch is open. */
  private record Gated(String name, CountDownLatch latch) implements Language {
    @Override
    public List<String> extensions() {
      return List.of(name);
    }

    @Override
    public String toolchain() {
      return name;
    }

    @Override
    public List<Path> readable() {
      return List.of();
    }

    @Override
    public String selfTest() {
      return "";
    }

    @Override
    public Compilation compile(Source source) throws InterruptedException {
      latch.await();
      return new Compilation.Rejected(Message.of(name));
    }

    @Override
    public Program load(Source source, Compilation.Built built, Path folder) {
      throw new AssertionError("nothing compiles");
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anotherOwnerIsServedWhileTheOnlySlotCompiles(boolean alone) throws Exception {
    var latch = new CountDownLatch(1);
    var languages =
        new Languages(List.of(new Gated("slow", latch), new Gated("quick", new CountDownLatch(0))));
    try (var workspace = Workspace.createIn(folder)) {
      var host = new Host(workspace, new Cache(workspace.newPath(), 1));
      try (var executor = new LocalExecutor(host, languages, 1, false)) {
        var run =
            new Task.Run(
                new Source("slow", List.of()),
                List.of(),
                host.blobs().add(new byte[0]),
                new JudgedLimits(100, 1, 1),
                new Check.KeepOutput(),
                WorkingFolder.EMPTY);
        Future<JobResult> slow = executor.submit(new Job(run, "a", 0, alone));
        var compile = new Task.Compile(new Source("quick", List.of()));
        assertEquals(
            new JobResult.NotCompiled(Message.of("quick")),
            executor.submit(new Job(compile, "b", 0, false)).get());
        assertFalse(slow.isDone());
        latch.countDown();
        assertEquals(new JobResult.NotCompiled(Message.of("slow")), slow.get());
      }
    }
  }
}
